#include "game/spawning/conditions.hpp"

#include "collide/escape.hpp"
#include "game/combat/steps.hpp"
#include "game/figure/light_probe.hpp"
#include "game/movement/prop_colliders.hpp"
#include "game/movement/walker.hpp"
#include "game/world/sleep.hpp"

namespace murk {
namespace {

void make_absent(World& world, Entity entity) {
    entt::registry& registry = world.registry;
    if (player_holder(world) == entity) release_player(world);
    for (const auto [walker, rider] : registry.view<Rider>().each()) {
        if (rider.vehicle == entity || walker == entity) registry.remove<Rider>(walker);
    }
    auto* volume = registry.try_get<Volume>(entity);
    if (volume != nullptr && std::exchange(volume->holds_player, false))
        world.events.push_back({Event::Kind::Left, entity});
    put_to_sleep(world, entity);
    registry.emplace<Absent>(entity);
}

void make_present(World& world, Entity entity) {
    world.registry.remove<Absent>(entity);
    wake(world, entity);
    // A script may have moved it meanwhile.
    if (world.registry.all_of<Walker>(entity)) sync_walker(world, entity);
    Transform& transform = world.registry.get<Transform>(entity);
    transform.before = transform.now;
    if (auto* probe = world.registry.try_get<LightProbe>(entity)) probe->measured_at.reset();
}

/// Collision pushes a walker out of a surface, but cannot help one that is wholly inside a solid.
void free_enclosed_walkers(World& world, const Aabb& appeared) {
    for (const auto [entity, walker] :
         world.registry.view<Awake, Walker>(entt::exclude<Rider, Noclip>).each()) {
        const EscapeSettings escape{.radii = walker.settings.radii, .home = walker.last_ground};
        if (!appeared.contains(walker.mover.position + up * escape.radii.y)) continue;
        if (const auto feet = escape_solid(walker.mover.position, escape, world.collision))
            teleport(world, entity, *feet, walker.yaw);
    }
}

}  // namespace

void add_condition(World& world, Entity entity) {
    Condition condition = read_condition(world.identity_of(entity).parameters);
    if (!condition.when.empty() || !condition.unless.empty())
        world.registry.emplace<Condition>(entity, std::move(condition));
}

std::size_t apply_conditions(World& world, const Properties& flags) {
    ConditionState& state = world.conditions;
    bool changed = false;
    Aabb appeared;
    for (std::uint32_t i = always + 1; i < state.holds.size(); ++i) {
        const bool holds = world.level->conditions[i].holds(flags);
        if (holds == (state.holds[i] != 0)) continue;
        state.holds[i] = holds ? 1 : 0;
        appeared.add(world.chunks.set_condition(i, holds));
        changed = true;
    }
    const auto entities = world.registry.view<Condition>();
    for (const auto [entity, condition] : entities.each()) {
        const bool was_absent = world.registry.all_of<Absent>(entity);
        // Moving a walker gives it a shape again.
        if (was_absent) world.collision.remove_actor(owner_of(entity));
        if (condition.holds(flags) != was_absent) continue;
        changed = true;
        if (!was_absent) {
            make_absent(world, entity);
            continue;
        }
        make_present(world, entity);
        if (const auto* volume = world.registry.try_get<Volume>(entity);
            volume != nullptr && world.registry.any_of<PropCollider, KinematicBody>(entity))
            appeared.add(transform_box(world.placement_of(entity).matrix(), volume->box));
    }
    // The first time, the player has yet to arrive, and that lights the actors.
    if (std::exchange(state.applied, true) && changed) {
        place_prop_colliders(world);
        free_enclosed_walkers(world, appeared);
        update_light_probes(world);
    }
    return state.holds.size() + entities.size();
}

}  // namespace murk
