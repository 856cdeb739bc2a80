#include "theatre/theatre.hpp"

#include "game/save/save_file.hpp"

namespace murk::test {

Datum through_a_file(const Datum& snapshot) {
    return decode_save(encode_save(snapshot)).contents;
}

Troupe::Troupe() {
    level.object("start").property("entity", "spawn");
    level.object("Floor").floor({-20, -20}, {20, 20}).property("surface", "wood");

    GltfBuilder model;
    model.object("body").box({-0.2f, 0, -0.2f}, {0.2f, 1.7f, 0.2f});
    model.object("hand.R").parent("body").at({-0.3f, 1, 0});
    for (const char* clip : {"idle", "walk", "wave"})
        model.clip(clip, {{"hand.R", "translation", {0, 1}, {0, 1, 0, 0, 2, 0}}});
    model.write(folder / "models/puppet.glb");
    folder.write("models/puppet.toml", "[clips.wave]\nevents = { peak = 12 }\n");

    GltfBuilder lantern;
    lantern.object("lantern").box(Vec3{-0.1f}, Vec3{0.1f});
    lantern.write(folder / "models/lantern.glb");

    const Bytes picture = png_bytes(4, 2, std::vector<Rgba8>(8, {200, 100, 0}));
    folder.write("pictures/flask.png", std::string(picture.begin(), picture.end()));
    std::filesystem::create_directories(folder / "sounds");
    std::filesystem::copy_file(source_folder() / "tests/import/sound/tones.ogg",
                               folder / "sounds/bell.ogg");
}

Troupe::~Troupe() {
    EXPECT_TRUE(log_was_read_ || log_.empty()) << "the test did not expect this:\n" << log_;
}

void Troupe::script(const std::string& name, const std::string& source) const {
    folder.write("scripts/" + name + ".lua", source);
}

GltfObject& Troupe::puppet(const std::string& name, float z) {
    return level.object(name).at({0, 0, -z}).property("entity", "npc").property("model", "puppet");
}

void Troupe::add_cellar() const {
    GltfBuilder cellar;
    cellar.object("Floor").floor({-10, -10}, {10, 10});
    cellar.object("start").property("entity", "spawn");
    cellar.object("stairs").at({5, 0, 0}).property("entity", "spawn");
    cellar.write(folder / "levels/cellar.glb");
}

void Troupe::logged(const std::function<void()>& work) {
    testing::internal::CaptureStderr();
    const std::string error = error_from(work);
    log_ += testing::internal::GetCapturedStderr() + error;
}

void Troupe::begin(bool at_title) {
    session.reset();
    log_.clear();
    log_was_read_ = false;
    content.emplace(bake());
    logged([&] { session.emplace(*content, Start{.level = at_title ? "" : "main"}); });
}

void Troupe::begin_with(const std::string& body) {
    script("game", "return { start = function() " + body + "\nend }");
    begin();
}

void Troupe::play(std::string_view lines) {
    std::vector<TickInput> inputs;
    for_each_tick(
        lines, [&](const TickInput& input) { inputs.push_back(input); }, content->info().actions);
    logged([&] {
        for (const TickInput& input : inputs) session->tick(input);
    });
}

void Troupe::save_and_load(const std::function<void()>& edit) {
    const Datum saved = through_a_file(session->snapshot());
    if (edit) edit();
    session.reset();
    session.emplace(content.emplace(bake()), Start{}, Services{}, saved);
}

const std::string& Troupe::log() const {
    log_was_read_ = true;
    return log_;
}

std::string Troupe::flag(std::string_view name) const {
    return get_text(session->game().flags, name, "nil");
}

bool Troupe::player_can_walk() {
    const Vec3 before = feet();
    play("20 back");
    return glm::distance(before, feet()) > 0.5f;
}

std::string Troupe::screen() const {
    const Screen* top = session->interface().screen();
    return top != nullptr ? std::string{top->name()} : "";
}

bool Troupe::shows(std::string_view text) {
    Frame frame;
    session->draw(1, frame);
    std::vector<Quad> wanted;
    draw_text(wanted, text, {});
    std::erase_if(frame.quads,
                  [](const Quad& quad) { return !quad.texture || quad.colour == Rgba8{}; });
    const auto same_letter = [](const Quad& a, const Quad& b) { return a.source == b.source; };
    return std::search(frame.quads.begin(), frame.quads.end(), wanted.begin(), wanted.end(),
                       same_letter) != frame.quads.end();
}

}  // namespace murk::test
