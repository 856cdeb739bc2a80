// An entity's place, motion, family and shape, the player's body, prefabs and errands.
#include "game/kinds.hpp"
#include "game/movement/player_body.hpp"
#include "game/movement/scripted_moves.hpp"
#include "game/spawning/spawning.hpp"
#include "game/things/carrying.hpp"
#include "game/things/companions.hpp"
#include "game/things/edits.hpp"
#include "game/things/free_body.hpp"
#include "game/things/heroes.hpp"
#include "game/things/parenting.hpp"
#include "game/things/people.hpp"
#include "script/api/api.hpp"

namespace murk {
namespace {

/// Pushes what `read` returns for the indexed entity.
template <auto read>
void get_with(lua_State* lua, World& world, Entity entity) {
    const auto value = read(world, entity);
    if constexpr (std::is_same_v<decltype(value), const Entity>) {
        push_entity(lua, {&world, value});
    } else {
        give(lua, value);
    }
}

/// Brings the entity's children along at once, so that the script can go on to place them.
void finish_move(lua_State* lua, World& world, Entity entity) {
    Sandbox::of(lua).charge(lua, 20 * std::int64_t{move_children(world, entity)});
}

/// Rebuilding a collision shape costs about as much as this many instructions.
constexpr int reshaping_cost = 2000;

void require_player(const World& world, Entity entity, std::string_view field) {
    if (entity != world.player) refuse("only the player has '{}'", field);
}

Vec3 position_field(const World& world, Entity entity) {
    return world.placement_of(entity).position;
}

void set_position(lua_State* lua, World& world, Entity entity, const Argument& value) {
    if (player_body(world).carried == entity) set_carried(world, no_entity);
    place_entity(world, entity, value.position());
    disturb(world, entity);
    finish_move(lua, world, entity);
    // Moving the player may load a part of the level.
    if (entity == world.player) Sandbox::of(lua).charge(lua, 10'000);
}

template <int axis>
float angle_of(const World& world, Entity entity) {
    return angles_of(world, entity)[axis];
}

template <int axis>
void set_angle(lua_State* lua, World& world, Entity entity, const Argument& value) {
    Vec3 angles = angles_of(world, entity);
    angles[axis] = static_cast<float>(std::remainder(value.number(-1e9, 1e9), 360));
    const auto* edits = world.registry.try_get<EntityEdits>(entity);
    if (axis == 0 && (edits == nullptr || !edits->angles)) {
        turn_entity(world, entity, angles.x);
    } else {
        set_angles(world, entity, angles);
    }
    finish_move(lua, world, entity);
}

void set_parent_field(lua_State* lua, World& world, Entity entity, const Argument& value) {
    const Entity parent = value.entity_in(world, "that entity");
    Sandbox::of(lua).charge(lua, reshaping_cost);
    if (parent != no_entity) {
        if (const char* fault = parenting_fault(world, entity, parent)) refuse("{}", fault);
        if (player_body(world).carried == entity) set_carried(world, no_entity);
    }
    set_parent(world, entity, parent);
    finish_move(lua, world, entity);
}

void get_children(lua_State* lua, World& world, Entity entity) {
    NamedEntities sorted;
    if (const auto* children = world.registry.try_get<Children>(entity)) {
        for (const Entity child : children->list)
            sorted.emplace(world.identity_of(child).name, child);
    }
    Sandbox::of(lua).charge(lua, 10 * std::ssize(sorted));
    give_list(lua, sorted, [&](const auto& named) { push_entity(lua, {&world, named.second}); });
}

bool is_visible(const World& world, Entity entity) {
    return !world.registry.all_of<Invisible>(entity);
}

void set_visible_field(lua_State* /*lua*/, World& world, Entity entity, const Argument& value) {
    set_visible(world, entity, value.boolean());
}

void set_solid_field(lua_State* lua, World& world, Entity entity, const Argument& value) {
    const auto* own = world.registry.try_get<KinematicBody>(entity);
    const std::int64_t triangles = own != nullptr ? std::ssize(own->source->solid.triangles) : 0;
    if (value.boolean() != is_solid(world, entity))
        Sandbox::of(lua).charge(lua, reshaping_cost + 100 * triangles);
    set_solid(world, entity, value.boolean());
}

void set_scale_field(lua_State* lua, World& world, Entity entity, const Argument& value) {
    Sandbox::of(lua).charge(lua, reshaping_cost);
    set_scale(world, entity,
              vector_at(lua, value.index()) ? value.position()
                                            : Vec3{static_cast<float>(value.number(0.01, 100))});
    finish_move(lua, world, entity);
}

void set_model_field(lua_State* lua, World& world, Entity entity, const Argument& value) {
    Sandbox::of(lua).charge(lua, 10 * reshaping_cost);
    if (entity == world.player) {
        if (value.text() != world.progress.character.model) set_hero_model(world, value.text());
        return;
    }
    if (value.text() != model_name_of(world, entity)) set_model(world, entity, value.text());
}

void set_velocity_field(lua_State* lua, World& world, Entity entity, const Argument& value) {
    if (!vector_at(lua, value.index())) refuse("'velocity' must be a murk.vec");
    const Vec3 velocity = value.position();
    if (player_body(world).carried == entity) set_carried(world, no_entity);
    set_velocity(world, entity, velocity);
}

void set_gravity_field(lua_State* /*lua*/, World& world, Entity entity, const Argument& value) {
    set_gravity(world, entity, static_cast<float>(value.number(0, most_gravity)));
}

std::string stance_field(const World& world, Entity entity) {
    require_player(world, entity, "stance");
    return std::string{player_stance(world)};
}

bool hidden_field(const World& world, Entity entity) {
    require_player(world, entity, "hidden");
    return is_player_hidden(world);
}

Entity carrying_field(const World& world, Entity entity) {
    require_player(world, entity, "carrying");
    return player_body(world).carried;
}

void set_carrying_field(lua_State* lua, World& world, Entity entity, const Argument& value) {
    require_player(world, entity, "carrying");
    const Entity thing = value.entity_in(world, "that entity");
    if (thing != no_entity) {
        const auto* body = world.registry.try_get<FreeBody>(thing);
        if (body == nullptr || !body->portable)
            refuse("'{}' cannot be carried; make it a prop with carry = true",
                   world.identity_of(thing).name);
    }
    Sandbox::of(lua).charge(lua, reshaping_cost);
    set_carried(world, thing);
}

std::string aim_field(const World& world, Entity entity) {
    require_player(world, entity, "aim");
    const WeaponState& state = world.weapon_state;
    return state.aiming ? std::array{"low", "level", "high"}[state.aim_height + 1] : "";
}

void set_following_field(lua_State* /*lua*/, World& world, Entity entity, const Argument& value) {
    if (!is_a(world.identity_of(entity), npc_kind))
        refuse_kind(world, entity, "only an npc can follow the player");
    set_following(world, entity, value.boolean());
}

int murk_hero(lua_State* lua) {
    ScriptHost& host = host_of(lua);
    // A script's top level runs again for a loaded game, which has its hero already.
    if (const Argument name{lua, 1, "name"}; name.given() && !host.rereading) {
        host.sandbox.charge(lua, 20 * reshaping_cost);
        switch_hero(host.world(), name.text() == player_sheet ? "" : name.text());
    }
    const std::string& hero = host.game.progress().character.hero;
    return give(lua, hero.empty() ? std::string{player_sheet} : hero);
}

int entity_go_to(lua_State* lua) {
    const EntityRef self = Argument{lua, 1, "self"}.living_entity();
    const Identity& identity = self.world->identity_of(self.entity);
    if (!is_a(identity, npc_kind))
        refuse_kind(*self.world, self.entity, "only an npc can find its way");
    const Vec3 goal = Argument{lua, 2, "position"}.position();
    const float speed =
        Argument{lua, 3, "speed"}.number_or(identity.values().number("walk_speed"), 0.01, 50);
    ScriptHost& host = host_of(lua);
    host.tasks.require_waiting(lua);
    send_npc(*self.world, self.entity, goal, speed);
    return host.tasks.wait(lua, [self, goal, &host](lua_State* thread) -> Waited {
        if (!exists(self)) return give(thread, false);
        Errand& errand = self.world->registry.get_or_emplace<Errand>(self.entity);
        if (!errand.scripted || errand.goal != goal) return give(thread, false);
        if (errand.state == Errand::State::Walking) {
            // Nothing walks in a level that has been left, or far off, and nobody sees the jump.
            if (self.world == &host.world() && !is_out_of_range(*self.world, self.entity))
                return still_waiting;
            finish_errand(*self.world, self.entity);
        }
        return give(thread, errand.state == Errand::State::Arrived);
    });
}

int murk_spawn_prefab(lua_State* lua) {
    ScriptHost& host = host_of(lua);
    World& world = host.hook_world();
    const std::string prefab = Argument{lua, 1, "prefab"}.text();
    const Vec3 position = Argument{lua, 2, "position"}.position();
    const Options options{lua, 3, {"name", "turn"}};
    const std::string name = options["name"].text_or("");
    const float turn = options["turn"].number_or(0, -36'000, 36'000);
    host.sandbox.charge(lua, 20 * std::ssize(world.level->entities));
    // A script's top level runs again for a loaded game, which has the copy already.
    if (const Entity saved = world.find(name); host.rereading && saved != no_entity)
        return give(lua, EntityRef{&world, saved});
    const std::vector<Entity> made = spawn_prefab(world, prefab, position, turn, name);
    host.entities.push(lua, {&world, made.front()});
    for (const Entity entity : made) host.attach({&world, entity});
    host.sandbox.charge(lua, reshaping_cost * std::ssize(made));
    return 1;
}

int murk_controls(lua_State* lua) {
    const Options options{lua, 1, {"move", "look", "act"}};
    player_body(host_of(lua).hook_world()).controls = {options["move"].boolean_or(true),
                                                       options["look"].boolean_or(true),
                                                       options["act"].boolean_or(true)};
    return 0;
}

}  // namespace

const ApiPart thing_api{.functions = {{"spawn_prefab", murk_spawn_prefab},
                                      {"controls", murk_controls},
                                      {"hero", murk_hero}},
                        .methods = {{"go_to", entity_go_to}},
                        .fields = {
                            {"position", get_with<position_field>, set_position},
                            {"yaw", get_with<angle_of<0>>, set_angle<0>},
                            {"pitch", get_with<angle_of<1>>, set_angle<1>},
                            {"roll", get_with<angle_of<2>>, set_angle<2>},
                            {"parent", get_with<parent_of>, set_parent_field},
                            {"children", get_children},
                            {"visible", get_with<is_visible>, set_visible_field},
                            {"solid", get_with<is_solid>, set_solid_field},
                            {"scale", get_with<scale_of>, set_scale_field},
                            {"model", get_with<model_name_of>, set_model_field},
                            {"velocity", get_with<velocity_of>, set_velocity_field},
                            {"gravity", get_with<gravity_of>, set_gravity_field},
                            {"stance", get_with<stance_field>},
                            {"hidden", get_with<hidden_field>},
                            {"carrying", get_with<carrying_field>, set_carrying_field},
                            {"aim", get_with<aim_field>},
                            {"following", get_with<is_following_player>, set_following_field},
                        }};

}  // namespace murk
