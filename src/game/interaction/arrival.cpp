// Puts the player into a level.
#include "game/interaction/arrival.hpp"
#include <algorithm>
#include "collide/escape.hpp"
#include "core/choice.hpp"
#include "core/text.hpp"
#include "game/base/geometry.hpp"
#include "game/camera/camera.hpp"
#include "game/camera/motion.hpp"
#include "game/camera/zones.hpp"
#include "game/figure/light_probe.hpp"
#include "game/interaction/volumes.hpp"
#include "game/movement/walker.hpp"
#include "game/things/heroes.hpp"
#include "game/things/parenting.hpp"
#include "game/world/sleep.hpp"

namespace murk {
namespace {

const PlacedEntity& find_spawn(const Level& level, const std::string& name) {
    const PlacedEntity* first = nullptr;

    for (const PlacedEntity& entity : level.entities) {
        if (!entity.is_spawn()) continue;
        if (name.empty() ? lower_case(entity.name) == "start" : entity.name == name) return entity;
        if (first == nullptr) first = &entity;
    }
    if (name.empty() && first != nullptr) return *first;
    refuse("level '{}' has no spawn called '{}'; {}", level.name, name,
           suggest(name, names_of_kind(level.entities, spawn_kind_name)));
}

float arrival_yaw(const Arrival& arrival, const PlacedEntity& spawn) {
    if (arrival.yaw) return *arrival.yaw;
    // The automatic spawn's heading suits the view from its own position, and no other.
    if (arrival.position && spawn.name == automatic_spawn_name) return 0;
    return level_yaw_of(spawn.placement.rotation) + 0.0f;
}

void free_player_from_solid(World& world, Vec3 home) {
    const Walker& walker = world.player_walker();
    EscapeSettings escape{.radii = walker.settings.radii, .home = home};
    const Vec3 centre = walker.mover.position + up * escape.radii.y;
    const auto is_hidden_from = [&](const Camera& camera) {
        return !has_line_of_sight(world, centre, settled_view(world, camera, centre).eye.position);
    };
    // An enclosure that no camera sees into counts as solid, however wide it is.
    if (world.level->fixed_cameras && std::ranges::all_of(world.level->cameras, is_hidden_from))
        escape.thickest = infinity;
    if (const auto feet = escape_solid(walker.mover.position, escape, world.collision))
        teleport(world, world.player, *feet, walker.yaw);
}

}  // namespace

void arrive(World& world, const Arrival& arrival) {
    const PlacedEntity& spawn = find_spawn(*world.level, arrival.spawn);
    const Vec3 home = spawn.placement.position;
    dress_hero(world);
    teleport(world, world.player, arrival.position.value_or(home), arrival_yaw(arrival, spawn));
    world.player_walker().last_ground = home;
    world.registry.get<Player>(world.player).pitch = 0;
    player_body(world).controls = {};
    world.scripted_view.reset();
    world.scripted_camera = nullptr;
    // Chunks load first, since their walls decide which camera sees the player.
    stream_chunks(world);
    if (arrival.position || spawn.name != automatic_spawn_name) free_player_from_solid(world, home);
    restart_zones(world, arrival.camera);
    world.steering = {};
    cut_camera(world);
    move_children(world, world.player);
    stream_chunks(world);
    disarm_exits(world);
    put_idle_to_sleep(world);
    update_light_probes(world);
}

}  // namespace murk
