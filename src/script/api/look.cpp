// The functions that change how the whole level looks.

#include "game/save/level_state.hpp"
#include "game/world/scripted_look.hpp"
#include "script/api/api.hpp"

namespace murk {
namespace {

int murk_set(lua_State* lua) {
    ScriptHost& host = host_of(lua);
    World& world = host.hook_world();
    const std::string key = Argument{lua, 1, "key"}.text();
    require_one_of("setting that a script can change", key, scriptable_settings());
    const Argument value{lua, 2, "value"};
    host.sandbox.charge(lua, value.given() ? 2000 : 20'000);
    // A top level runs again as a game loads, and the save holds what has been set since.
    if (host.rereading) return 0;
    if (!value.given()) {
        world.scripted_settings.erase(key);
        change_settings(
            world, world.content.info().settings_for(world.level->name, host.game.overrides()));
        return 0;
    }
    std::string text = as_text(value.plain_value());
    if (key == "sound.ambience" && !text.empty()) (void)world.content.get<Sound>(text);
    assign(world.settings, {key, text});
    world.scripted_settings[key] = std::move(text);
    return 0;
}

int murk_shake(lua_State* lua) {
    World& world = host_of(lua).hook_world();
    const auto strength = static_cast<float>(Argument{lua, 1, "strength"}.number(0, 45));
    const std::int64_t ticks = ticks_in(Argument{lua, 2, "seconds"}.number_or(0.5f, 0, 3600));
    if (&world == &host_of(lua).world() && !host_of(lua).rereading)
        world.shake = {strength, world.ticks, static_cast<std::uint64_t>(ticks)};
    return 0;
}

}  // namespace

const ApiPart look_api{.functions = {{"set", murk_set}, {"shake", murk_shake}}};

}  // namespace murk
