#include "playground/playground.hpp"

#include "bake/bake_game.hpp"
#include "game/input/recording.hpp"

namespace murk::test {

Content GameFolder::bake(bool light) const {
    level.write(folder / "levels/main.glb");
    folder.write("game.toml", "first_level = \"main\"\n" + game_toml);
    Problems problems;
    const BakedGame baked = bake_game({.path = folder.path(), .light = light}, problems);
    if (!problems.all().empty()) throw std::runtime_error{describe_all(problems)};
    return Content{Pack{write_pack(baked.entries), "test"}};
}

std::string GameFolder::bake_error() const {
    try {
        bake();
    } catch (const std::runtime_error& failure) {
        return failure.what();
    }
    return "";
}

void for_each_tick(std::string_view lines, const std::function<void(const TickInput&)>& tick,
                   OwnActions own) {
    Problems problems;
    const Recording recording = parse_recording(lines, "inputs", problems, own);
    if (problems.has_errors()) throw std::runtime_error{describe_all(problems)};
    for (const InputRun& stretch : recording) {
        for (std::uint32_t i = 0; i < stretch.ticks; ++i) tick(stretch.input);
    }
}

Vec3 position_in(World& world, std::string_view name) {
    const Entity entity = world.find(name);
    if (entity == no_entity) throw std::runtime_error{"no entity called " + std::string{name}};
    return world.registry.get<Transform>(entity).now.position;
}

void Playground::begin(const Start& start, bool light) {
    game.reset();
    game.emplace(content.emplace(bake(light)), start);
    input_ = {};
}

void Playground::play(std::string_view lines, const std::function<void()>& after_each_tick) {
    for_each_tick(lines, [&](const TickInput& input) {
        input_ = {input, input_.now};
        game->tick(input_);
        if (after_each_tick) after_each_tick();
    });
}

const Frame& Playground::picture(float fraction) {
    builder_.build(*game, fraction, frame_);
    return frame_;
}

}  // namespace murk::test
