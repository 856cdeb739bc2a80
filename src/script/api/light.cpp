// The fields of a light, and the functions that change how the whole level looks.
#include "script/api/light.hpp"

#include "game/light/light_entity.hpp"
#include "game/save/level_globals.hpp"
#include "game/world/scripted_look.hpp"

namespace murk {
namespace {

LightSource& indexed_light(lua_State* lua) {
    const auto [world, entity] = Argument{lua, 1, "entity"}.living_entity();
    if (auto* light = world->registry.try_get<LightSource>(entity)) return *light;
    const Identity& identity = world->identity_of(entity);
    refuse("only a light has '{}', and the kind of '{}' is {}", string_at(lua, 2), identity.name,
           identity.kind);
}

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

void get_light_on(lua_State* lua) {
    push_value(lua, indexed_light(lua).on);
}

void set_light_on(lua_State* lua, const Argument& value) {
    indexed_light(lua).on = value.boolean();
}

void get_light_colour(lua_State* lua) {
    push_value(lua, colour_text(indexed_light(lua).colour));
}

void set_light_colour(lua_State* lua, const Argument& value) {
    indexed_light(lua).colour = value.colour();
}

void get_light_power(lua_State* lua) {
    lua_pushnumber(lua, indexed_light(lua).power);
}

void set_light_power(lua_State* lua, const Argument& value) {
    indexed_light(lua).power = static_cast<float>(value.number(0, most_watts));
}

void add_look_functions(lua_State* lua) {
    set_bindings(lua, {{"set", murk_set}, {"shake", murk_shake}});
}

}  // namespace murk
