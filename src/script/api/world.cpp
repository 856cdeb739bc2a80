// Finding and making things in the current level, and the player's input.
#include "game/particles/particles.hpp"
#include "game/spawning/conditions.hpp"
#include "game/spawning/spawning.hpp"
#include "game/world/entities.hpp"
#include "script/api/api.hpp"
#include "script/host/arguments.hpp"

namespace murk {
namespace {

int give_entity(lua_State* lua, Entity entity) {
    return give(lua, EntityRef{&host_of(lua).hook_world(), entity});
}

int murk_find(lua_State* lua) {
    const std::string name = Argument{lua, 1, "name"}.text();
    return give_entity(lua, name.empty() ? no_entity : host_of(lua).hook_world().find(name));
}

int murk_all(lua_State* lua) {
    const World& world = host_of(lua).hook_world();
    const std::string kind = Argument{lua, 1, "kind"}.text();
    const NamedEntities& found = entities_of_kind(world, kind);
    Sandbox::of(lua).charge(lua, std::ssize(found));
    if (found.empty()) require_one_of("entity kind", kind, known_kinds(world));
    return give_list(lua, found, [&](const auto& named) { give_entity(lua, named.second); });
}

Properties parameters_at(lua_State* lua, int index) {
    constexpr std::size_t most_bytes = 16'000;
    Properties parameters;
    if (lua_isnoneornil(lua, index)) return parameters;
    Argument{lua, index, "params"}.require(LUA_TTABLE);
    std::size_t bytes = 0;
    for (const std::string& key : names_in(lua, index)) {
        push_value(lua, key);
        lua_rawget(lua, index);
        const Value& value = parameters[key] = Argument{lua, -1, key}.plain_value();
        lua_pop(lua, 1);
        constexpr std::size_t overhead = 40;  // not a sizeof, which varies by machine
        bytes += key.size() + as_text(value).size() + overhead;
        if (bytes > most_bytes) refuse("'params' is too large; keep the rest in the entity's data");
    }
    return parameters;
}

Entity spawned_before(const World& world, const std::string& kind, const Properties& parameters) {
    const std::string name = get_text(parameters, "name");
    const Entity entity = name.empty() ? no_entity : world.find(name);
    if (entity == no_entity) return no_entity;
    const Identity& identity = world.identity_of(entity);
    return identity.placed == nullptr && identity.kind == kind ? entity : no_entity;
}

int murk_spawn(lua_State* lua) {
    ScriptHost& host = host_of(lua);
    const std::string kind = Argument{lua, 1, "kind"}.text();
    const Vec3 position = Argument{lua, 2, "position"}.position();
    Properties parameters = parameters_at(lua, 3);
    World& world = host.hook_world();
    host.sandbox.charge(lua, 500);
    if (const Entity saved = host.rereading ? spawned_before(world, kind, parameters) : no_entity;
        saved != no_entity)
        return give_entity(lua, saved);
    const Entity entity = spawn_entity(world, kind, position, std::move(parameters));
    if (world.registry.all_of<Condition>(entity) && &world == &host.world() && !host.rereading)
        host.sandbox.charge(lua, 2 * std::int64_t(apply_conditions(world, host.game.flags)));
    give_entity(lua, entity);
    host.attach({&world, entity});
    return 1;
}

int murk_player(lua_State* lua) {
    return give_entity(lua, host_of(lua).hook_world().player);
}

int murk_level(lua_State* lua) {
    return give(lua, host_of(lua).world().level->name);
}

int murk_time(lua_State* lua) {
    return give(lua, static_cast<double>(host_of(lua).ticks) / ticks_a_second);
}

int murk_ray(lua_State* lua) {
    const World& world = host_of(lua).hook_world();
    const Vec3 from = Argument{lua, 1, "from"}.position(), to = Argument{lua, 2, "to"}.position();
    Sandbox::of(lua).charge(lua, 100);
    const float length = glm::distance(from, to);
    const std::optional<Hit> hit =
        length > 1e-6f ? world.collision.cast_ray({from, (to - from) / length, length})
                       : std::nullopt;
    if (!hit) return give_entity(lua, no_entity);
    lua_newtable(lua);
    set_field(lua, "position", hit->contact.point);
    set_field(lua, "normal", hit->contact.normal);
    set_field(lua, "distance", hit->distance);
    set_field(lua, "surface", std::string{world.surface_of(hit->contact)});
    set_field(lua, "entity", EntityRef{&world, world.entity_of(hit->contact.owner)});
    return 1;
}

int murk_particles(lua_State* lua) {
    Sandbox::of(lua).charge(lua, 1000);
    burst_particles(host_of(lua).hook_world(), Argument{lua, 1, "effect"}.text(),
                    Argument{lua, 2, "position"}.position(),
                    Argument{lua, 3, "size"}.number_or(1, 0, 100));
    return 0;
}

template <bool (Input::*test)(Action) const>
int murk_input(lua_State* lua) {
    ScriptHost& host = host_of(lua);
    const OwnActions own = host.game.content().info().actions;
    const std::string_view name = Argument{lua, 1, "action"}.view();
    const std::optional<Action> action = action_named(name, own);
    if (!action) require_one_of("action", std::string{name}, all_action_names(own));
    host.skipper.note_input_read(host);
    return give(lua, (host.input.*test)(action.value()));
}

}  // namespace

const ApiPart world_api{.functions = {{"find", murk_find},
                                      {"all", murk_all},
                                      {"spawn", murk_spawn},
                                      {"player", murk_player},
                                      {"level", murk_level},
                                      {"time", murk_time},
                                      {"ray", murk_ray},
                                      {"particles", murk_particles},
                                      {"held", murk_input<&Input::held>},
                                      {"pressed", murk_input<&Input::pressed>}}};

}  // namespace murk
