#include "game/tick.hpp"

#include <cassert>

#include "game/camera/camera.hpp"
#include "game/camera/screens.hpp"
#include "game/combat/combat.hpp"
#include "game/enemy/enemy.hpp"
#include "game/figure/light_probe.hpp"
#include "game/interaction/use.hpp"
#include "game/interaction/volumes.hpp"
#include "game/items/breakables.hpp"
#include "game/items/chest.hpp"
#include "game/items/pickup.hpp"
#include "game/mechanism/cart.hpp"
#include "game/mechanism/door.hpp"
#include "game/mechanism/lift.hpp"
#include "game/movement/footsteps.hpp"
#include "game/movement/prop_colliders.hpp"
#include "game/movement/walker.hpp"
#include "game/particles/particles.hpp"
#include "game/picture/eased_look.hpp"
#include "game/picture/hit_effects.hpp"
#include "game/player/hero.hpp"
#include "game/player/player.hpp"
#include "game/spawning/spawning.hpp"
#include "game/things/carrying.hpp"
#include "game/things/companions.hpp"
#include "game/things/crates.hpp"
#include "game/things/free_body.hpp"
#include "game/things/parenting.hpp"
#include "game/things/people.hpp"
#include "game/world/entities.hpp"
#include "game/world/sleep.hpp"

namespace murk {

namespace {

void mark_trail(World& world) {
    const Mover& mover = world.player_walker().mover;
    if (mover.grounded || world.registry.all_of<Rider>(world.player))
        world.progress.story.trails[world.level->name].visit(mover.position);
}

/// Asserts what every system relies on, and any of them could break.
[[maybe_unused]] bool invariants_hold(const World& world) {
    const entt::registry& registry = world.registry;
    assert((registry.all_of<Awake, Walker, Player>(world.player)));
    assert(registry.view<Identity>().size() == world.index.by_name.size());
    assert(registry.view<Identity>().size() == registry.view<Transform>().size());
    assert(registry.view<Identity>().size() ==
           registry.view<Awake>().size() + world.sleep.by_entity.size());
    assert(world.sleep.by_entity.size() == world.sleep.by_cell.size());
    for ([[maybe_unused]] const auto [entity, walker] : registry.view<Awake, Walker>().each())
        assert(std::isfinite(length_squared(walker.mover.position)));
    for ([[maybe_unused]] const auto [entity, rider] : registry.view<Rider>().each())
        assert(registry.valid(rider.vehicle) || parent_of(world, entity) != no_entity);
    return true;
}

}  // namespace

void populate(World& world) {
    world.player = spawn_player(world);
    list_name(world, world.player);
    wake(world, world.player);
    if (shows_hero(world)) add_hero(world);
    std::vector<Entity> entities;
    entities.reserve(world.level->entities.size());
    for (const PlacedEntity& placed : world.level->entities)
        entities.push_back(spawn_placed(world, placed));
    link_level(world, entities);
    // In first person the player's model is seen only in mirrors and on monitors.
    if (!shows_hero(world) && !world.settings.player.model.empty() &&
        !live_materials(world).empty())
        add_hero(world);
}

void tick(World& world, const Input& input) {
    ++world.ticks;
    // A script may have moved the player or a prop since the last tick.
    stream_chunks(world);
    put_idle_to_sleep(world);
    sort_entities(world);
    world.eye.before = world.eye.now;
    for (auto [entity, transform] : world.registry.view<Awake, Transform>().each())
        transform.before = transform.now;
    place_prop_colliders(world);

    const Input allowed = without_held_controls(world, input);
    const Input steering = begin_combat(world, without_busy_hands(world, allowed));
    tick_breakables(world);
    control_player(world, steering, allowed);
    if (steering.pressed(Action::Use)) press_use(world);
    tick_enemies(world);
    tick_errands(world);
    tick_companions(world);
    tick_doors(world);
    tick_lifts(world);
    tick_carts(world, steering);
    tick_crates(world);
    move_walkers(world);
    tick_carrying(world, allowed);
    tick_free_bodies(world);
    move_children(world);
    tick_combat(world);
    tick_sway(world);
    tick_pickups(world);
    tick_chests(world);
    mark_trail(world);
    animate_hero(world);
    play_footsteps(world);
    update_volumes(world);
    animate_figures(world);
    update_light_probes(world);
    tick_particles(world);
    ease_look(world);
    tick_camera(world);
    assert(invariants_hold(world));
}

}  // namespace murk
