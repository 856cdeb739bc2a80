// Finding and making things in the current level, sound, and the player's input.
#include "game/direction/spawning.hpp"
#include "game/particles/particles.hpp"
#include "script/api/api.hpp"
#include "script/api/arguments.hpp"

namespace murk {
namespace {

int give_entity(lua_State* lua, Entity entity) {
    Host& host = host_of(lua);
    host.roster.push(lua, {&host.world(), entity});
    return 1;
}

/// For a function that looks at every entity.
World& search_world(lua_State* lua) {
    World& world = host_of(lua).world();
    Sandbox::of(lua).charge(lua, static_cast<std::int64_t>(world.registry.view<Identity>().size()));
    return world;
}

int murk_find(lua_State* lua) {
    const std::string name = Argument{lua, 1, "name"}.text();
    return give_entity(lua, name.empty() ? no_entity : search_world(lua).find(name));
}

int murk_all(lua_State* lua) {
    const World& world = search_world(lua);
    const std::string kind = Argument{lua, 1, "kind"}.text();
    // Kept between calls, since scripts ask in every tick.
    thread_local std::vector<std::pair<std::string_view, Entity>> found;
    found.clear();
    for (const auto [entity, identity] : world.registry.view<Identity>().each()) {
        if (identity.kind == kind ||
            (!kind.empty() && get_text(identity.parameters, "script") == kind))
            found.emplace_back(identity.name, entity);
    }
    if (found.empty()) require_one_of("entity kind", kind, known_kinds(world.content));
    std::ranges::sort(found);
    lua_newtable(lua);
    lua_Integer count = 0;
    for (const auto& [name, entity] : found) {
        give_entity(lua, entity);
        lua_rawseti(lua, -2, ++count);
    }
    return 1;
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
    const Identity& identity = world.registry.get<Identity>(entity);
    return identity.placed == nullptr && identity.kind == kind ? entity : no_entity;
}

int murk_spawn(lua_State* lua) {
    Host& host = host_of(lua);
    const std::string kind = Argument{lua, 1, "kind"}.text();
    const Vec3 position = Argument{lua, 2, "position"}.position();
    Properties parameters = parameters_at(lua, 3);
    World& world = parameters.contains("name") ? search_world(lua) : host.world();
    host.sandbox.charge(lua, 500);
    if (const Entity saved = host.rereading ? spawned_before(world, kind, parameters) : no_entity;
        saved != no_entity)
        return give_entity(lua, saved);
    const Entity entity = spawn_entity(world, kind, position, std::move(parameters));
    give_entity(lua, entity);
    host.attach({&world, entity});
    return 1;
}

int murk_player(lua_State* lua) {
    return give_entity(lua, host_of(lua).world().player);
}

int murk_level(lua_State* lua) {
    push_value(lua, host_of(lua).world().level->name);
    return 1;
}

int murk_time(lua_State* lua) {
    lua_pushnumber(lua, static_cast<double>(host_of(lua).ticks) / ticks_a_second);
    return 1;
}

int murk_ray(lua_State* lua) {
    const World& world = host_of(lua).world();
    const Vec3 from = Argument{lua, 1, "from"}.position(), to = Argument{lua, 2, "to"}.position();
    Sandbox::of(lua).charge(lua, 100);
    const float length = glm::distance(from, to);
    const std::optional<Hit> hit =
        length > 1e-6f ? world.collision.cast_ray({from, (to - from) / length, length})
                       : std::nullopt;
    if (!hit) return give_entity(lua, no_entity);
    lua_newtable(lua);
    push_vector(lua, hit->contact.point);
    lua_setfield(lua, -2, "position");
    push_vector(lua, hit->contact.normal);
    lua_setfield(lua, -2, "normal");
    lua_pushnumber(lua, hit->distance);
    lua_setfield(lua, -2, "distance");
    push_value(lua, std::string{world.surface_of(hit->contact)});
    lua_setfield(lua, -2, "surface");
    give_entity(lua, world.entity_of(hit->contact.owner));
    lua_setfield(lua, -2, "entity");
    return 1;
}

int murk_sound(lua_State* lua) {
    World& world = host_of(lua).world();
    SoundCue cue{world.content.get<Sound>(Argument{lua, 1, "name"}.text())};
    const Options options{lua, 2, {"position", "volume", "pitch", "range"}};
    if (const Argument at = options["position"]; at.given()) cue.position = at.position();
    cue.volume = options["volume"].number_or(cue.volume, 0, 10);
    cue.pitch = options["pitch"].number_or(cue.pitch, 0.1, 10);
    cue.range = options["range"].number_or(cue.range, 0.1, 10'000);
    constexpr std::size_t most_sounds = 256;  // in a tick; far more than can be heard
    if (world.sounds.size() < most_sounds) world.sounds.push_back(std::move(cue));
    return 0;
}

int murk_music(lua_State* lua) {
    World& world = host_of(lua).world();
    const std::string name = Argument{lua, 1, "name"}.text_or("");
    if (!name.empty()) (void)world.content.get<Sound>(name);
    world.settings.sound.music = name;
    return 0;
}

int murk_particles(lua_State* lua) {
    Sandbox::of(lua).charge(lua, 1000);
    burst_particles(host_of(lua).world(), Argument{lua, 1, "effect"}.text(),
                    Argument{lua, 2, "position"}.position(),
                    Argument{lua, 3, "size"}.number_or(1, 0, 100));
    return 0;
}

template <bool (Input::*test)(Action) const>
int murk_input(lua_State* lua) {
    static const std::vector<std::string> names{action_names.begin(), action_names.end()};
    const std::size_t action = require_one_of("action", Argument{lua, 1, "action"}.text(), names);
    push_value(lua, (host_of(lua).input.*test)(static_cast<Action>(action)));
    return 1;
}

}  // namespace

void add_world_functions(lua_State* lua) {
    set_bindings(lua, {{"find", murk_find},
                       {"all", murk_all},
                       {"spawn", murk_spawn},
                       {"player", murk_player},
                       {"level", murk_level},
                       {"time", murk_time},
                       {"ray", murk_ray},
                       {"sound", murk_sound},
                       {"music", murk_music},
                       {"particles", murk_particles},
                       {"held", murk_input<&Input::held>},
                       {"pressed", murk_input<&Input::pressed>}});
}

}  // namespace murk
