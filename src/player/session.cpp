#include "player/session.hpp"

#include "core/log.hpp"
#include "game/base/values.hpp"
#include "game/picture/eased_look.hpp"
#include "game/save/migration.hpp"
#include "game/sound_builder.hpp"
#include "game/world/world.hpp"
#include "player/saves/demo.hpp"
#include "player/script_clocks.hpp"
#include "ui/movie/movie_screen.hpp"

namespace murk {
namespace {

constexpr float opening_fade_seconds = 0.8f;

/// Without a label, the demo looks like a game that began by itself. The label sits between the
/// gauges and the compass.
void label_demo(std::vector<Quad>& quads, const Theme& theme) {
    const std::string word = theme.words("Demo"_words);
    const IVec2 size = measure_text(word, theme.highlight());
    const IVec2 at{(interface_size.x - size.x) / 2, 2 * Theme::padding};
    quads.push_back(
        {.place = {at.x - 4, at.y - 2, size.x + 8, size.y + 4}, .blend = Blend::Average});
    draw_text(quads, word, at, theme.highlight());
}

void fade_in(Fade& fade) {
    fade.darkness = 1;
    fade.start(0, opening_fade_seconds);
}

}  // namespace

Session::Session(const Content& content, Start start, Services services,
                 std::optional<Datum> snapshot)
    : content_(content), start_(std::move(start)), services_(services) {
    if (services_.saves == nullptr) services_.saves = &spare_saves_;
    if (services_.preferences == nullptr) services_.preferences = &spare_preferences_;
    if (snapshot) {
        restore(std::move(*snapshot));
    } else {
        begin(content.info().has_title_screen && start_.level.empty());
    }
}

Session::~Session() = default;

void Session::tick(const TickInput& input) {
    curtain_.tick();
    if (!demo_) return play(input);
    if (interrupts_demo({input, std::exchange(last_live_input_, input)})) return end_demo();
    tick_demo();
}

void Session::draw(float fraction, Frame& frame, bool outlines) {
    if (interface_->movie() != nullptr) {
        frame.look = shown_look(game_->world());
    } else {
        builder_.build(*game_, interface_->is_paused() ? 1 : fraction, frame, outlines);
    }
    draw_interface(frame);
}

void Session::draw_interface(Frame& frame) const {
    if (curtain_.darkness > 0) {
        frame.quads.push_back({.place = whole_interface,
                               .colour = to_rgba8(Vec3{curtain_.darkness * 255}),
                               .blend = Blend::Subtract});
    }
    interface_->draw(game_->door_ticks() ? std::span<const Quad>{} : scripts_->hud(), frame);
    if (demo_) label_demo(frame.quads, interface_->theme());
}

void Session::raise_curtain() {
    fade_in(curtain_);
}

void Session::listen(SoundFrame& frame) {
    describe_sound(*game_, frame);
    scripts_->describe_sound(frame);
    if (interface_->movie() != nullptr) {
        for (SoundLoop& loop : frame.loops) loop.cue.volume = 0;
    } else if (interface_->is_paused()) {
        for (SoundLoop& loop : frame.loops)
            loop.cue.volume *= loop.cue.bus == Bus::Music ? 1 : 0.25f;
    }
    frame.one_shots.clear();
    frame.one_shots.swap(one_shots_);
    muffle_sounds(*game_, frame);
}

void Session::listen(MovieSound& sound) const {
    sound = {};
    if (const MovieScreen* movie = interface_->movie()) movie->listen(sound, *interface_);
}

Datum Session::snapshot(bool for_file) {
    Datum saved = game_->write(for_file);
    make_child(saved, "scripts") = scripts_->write();
    return saved;
}

void Session::restore(Datum snapshot) {
    migrate_save(snapshot, content_);
    set_game(std::make_unique<Game>(content_, start_, snapshot), false);
    scripts_.emplace(*game_, *interface_, child_of(snapshot, "scripts"), prepare_for_scripts());
    follow_game();
}

void Session::set_game(std::unique_ptr<Game> game, bool at_title) {
    scripts_.reset();
    interface_.reset();
    game_ = std::move(game);
    offer_.reset();
    ticks_waited_ = 0;
    content_.release_unused();
    interface_.emplace(*game_, demo_ ? demo_->services() : services_, at_title);
}

void Session::begin(bool at_title) {
    Start start = demo_ ? Start{.overrides = start_.overrides} : start_;
    const std::string title_music =
        content_.info().settings_for("", start.overrides).sound.title_music;
    if (at_title && !title_music.empty()) start.overrides.push_back({"sound.music", title_music});

    set_game(std::make_unique<Game>(content_, start), at_title);
    scripts_.emplace(*game_, *interface_, at_title ? Scripts::Mode::Title : Scripts::Mode::Play,
                     prepare_for_scripts());
    // So that the first picture already shows what the scripts set up.
    deliver_events({});
}

void Session::play(const TickInput& input) {
    input_ = {input, input_.now};
    const Request request = interface_->tick(input_);
    take_sounds(interface_->sounds);
    if (answer(request) || interface_->is_paused()) return;

    const Input heard = interface_->took_input() ? Input{} : input_;
    Input steering = scripts_->holds_controls() ? Input{} : heard;
    if (interface_->ignores_use()) steering.before.hold(Action::Use);
    game_->world().sway.is_talking = interface_->dialogue().is_open();
    game_->tick(steering);
    deliver_events(heard);
    if (!demo_ && !interface_->at_title()) continue_policy_.watch(*game_);
}

bool Session::answer(Request request) {
    using enum Request::Kind;
    if (demo_ && (request.kind == Quit || request.kind == ToTitle)) {
        end_demo();
        return true;
    }
    if (request.kind == Quit) wants_to_quit_ = true;
    if (request.kind == Save) save(request.slot);
    if (request.kind == Load) return load({request.slot});
    if (request.kind == Continue) return continue_game();
    if (request.kind == Request::Kind::Demo) return !demo_ && begin_demo();
    if (request.kind != NewGame && request.kind != ToTitle) return false;
    if (request.kind == NewGame && !demo_) continue_policy_.new_game();
    begin(request.kind == ToTitle);
    fade_in(game_->fade);
    return true;
}

void Session::deliver_events(const Input& input) {
    // What scripts cause in answer waits in the world's list for the next tick.
    World& world = game_->world();
    events_.clear();
    events_.swap(world.events);
    if (!offer_) save_place_.clear();
    for (const Event& event : events_) {
        if (!offers_save(event)) {
            interface_->hear(event);
            continue;
        }
        offer_.emplace();
        ticks_waited_ = 0;
        if (!world.registry.valid(event.entity)) continue;
        offer_->feet = game_->status().position;
        save_place_ = get_text(world.registry.get<Identity>(event.entity).parameters, "place");
    }
    scripts_->tick(input, events_);
    // Captions cannot wait: a tick late, they would take the place of the scripts' own.
    const auto is_caption = [](const Event& event) { return event.kind == Event::Kind::Captioned; };
    for (const Event& event : world.events) {
        if (is_caption(event)) interface_->hear(event);
    }
    std::erase_if(world.events, is_caption);
    follow_game();
}

void Session::follow_game() {
    interface_->follow(!scripts_->holds_controls());
    save_when_safe();
    take_sounds(game_->world().sounds);
    for (const Problem& problem : game_->problems) {
        log_problem(problem);
        interface_->show_problem(problem);
        met_error_ |= problem.severity == Severity::Error;
    }
    game_->problems.clear();
}

void Session::take_sounds(std::vector<SoundCue>& sounds) {
    // A replay never listens, and must not pile them up.
    constexpr std::size_t most_waiting = 64;
    for (SoundCue& cue : sounds) {
        if (one_shots_.size() < most_waiting) one_shots_.push_back(std::move(cue));
    }
    sounds.clear();
}

void Session::save_when_safe() {
    const bool in_play = !interface_->at_title() && !game_->travelling() && !game_->ended &&
                         game_->status().health > 0;
    game_->can_save = in_play && !scripts_->holds_controls() && !interface_->dialogue().is_open();
    game_->mid_hook = scripts_->is_mid_hook();
    if (!in_play && (!game_->travelling() || (offer_ && offer_->feet))) offer_.reset();
    if (!game_->can_save || interface_->screen() != nullptr) return;
    if (game_->mid_hook) return wait_for_hook();
    ticks_waited_ = 0;
    if (game_->wants_autosave && !is_in_peril(*game_)) {
        game_->wants_autosave = false;
        if (!save(autosave_slot)) interface_->caption("The game could not be saved."_words);
    }
    if (std::exchange(offer_, std::nullopt))
        interface_->hear({Event::Kind::Opened, no_entity, "save"});
}

void Session::wait_for_hook() {
    constexpr float reach = 3;  // metres
    if (offer_ && offer_->feet && glm::distance(*offer_->feet, game_->status().position) > reach)
        offer_.reset();
    if (!offer_ && !game_->wants_autosave) return;
    constexpr int ticks_to_tell_player = ticks_a_second / 2,
                  ticks_to_tell_maker = 30 * ticks_a_second;
    ++ticks_waited_;
    if (offer_ && ticks_waited_ == ticks_to_tell_player)
        interface_->caption("You cannot save just yet."_words);
    if (ticks_waited_ == ticks_to_tell_maker) scripts_->log_waiting_hook();
}

bool Session::save(int slot) {
    if (!game_->can_save || game_->mid_hook) return false;
    std::string place = slot == autosave_slot ? "" : save_place_;
    if (place.empty()) place = game_->settings().place;
    if (place.empty()) place = game_->status().level;
    try {
        const SaveLabel label{place, game_->ticks, 0, game_->playthrough};
        game_->playthrough =
            interface_->services.saves->save(slot, snapshot(true), label).playthrough;
        scripts_->log_unsaved_loops();
        return true;
    } catch (const ContentError& failure) {
        log_problem({Severity::Warning, failure.problem().place, failure.problem().message});
        return false;
    }
}

bool Session::continue_game() {
    SaveSlots& save_slots = *interface_->services.saves;
    save_slots.refresh();
    std::uint64_t playthrough = game_->playthrough;
    if (const std::optional<int> newest = save_slots.newest(); newest && interface_->at_title())
        playthrough = save_slots.slot(*newest).label.value_or(SaveLabel{}).playthrough;
    const std::optional<ContinuePolicy::Choice> choice =
        continue_policy_.choose(save_slots, playthrough);
    if (!choice) return answer({Request::Kind::NewGame});
    if (!load(*choice)) return false;
    if (!demo_) continue_policy_.help(*game_);
    return true;
}

bool Session::load(const ContinuePolicy::Choice& choice) {
    SaveSlots& save_slots = *interface_->services.saves;
    std::optional<Datum> saved = save_slots.load(choice.slot);
    // A save that names no level is loaded at the first one's spawn.
    if (saved && choice.from_start) make_child(*saved, "level") = {};
    const SaveSlot slot = save_slots.slot(choice.slot);
    Problems problems;
    if (!saved) {
        problems.warn({}, interface_->theme().words("This save is damaged."_words));
    } else if (problems.attempt([&] { restore(std::move(*saved)); })) {
        raise_curtain();
        if (!demo_) continue_policy_.loaded(*game_, slot.label.value_or(SaveLabel{}));
        if (slot.fault != SaveFault::None)
            interface_->caption("The last save could not be read. This is the one before."_words);
        if (choice.is_earlier)
            interface_->caption(
                "The last save could not be survived. This is an earlier one."_words);
        if (choice.from_start)
            interface_->caption(
                "The last save could not be survived. You are back at the start."_words);
        return true;
    }
    log_problem(problems.all().front());
    interface_->show_problem(problems.all().front());
    return false;
}

bool Session::begin_demo() {
    try {
        demo_ = std::make_unique<Demo>(content_, game_->settings().demo, *services_.preferences);
    } catch (const ContentError& failure) {
        game_->problems.push_back(failure.problem());
        return false;
    }
    last_live_input_ = std::exchange(input_, {}).now;
    begin(true);
    // A recording begins at the title screen, which the player has seen enough of.
    while (demo_ && interface_->at_title()) tick_demo();
    one_shots_.clear();
    return true;
}

void Session::tick_demo() {
    const std::optional<TickInput> input = demo_->playback.next(*interface_);
    if (!input) return end_demo();
    play(*input);
}

void Session::end_demo() {
    // The interface uses its services until it is replaced.
    const std::unique_ptr<Demo> ended = std::move(demo_);
    begin(true);
    fade_in(game_->fade);
    // The key that ended it is not also a choice from the menu.
    input_ = {last_live_input_, last_live_input_};
}

}  // namespace murk
