// Keeps a loaded player on their feet when the maker has changed the ground.
#include "game/base/values.hpp"
#include "game/camera/camera.hpp"
#include "game/figure/light_probe.hpp"
#include "game/interaction/arrival.hpp"
#include "game/mechanism/riding.hpp"
#include "game/save/level_state.hpp"
#include "game/things/parenting.hpp"

namespace murk {
namespace {

/// Hashes all that is solid within a few metres of the player, in a way that ignores its order.
std::uint64_t ground_hash(const World& world) {
    constexpr float reach = 3;  // metres
    const Vec3 feet = world.player_walker().mover.position;
    const Aabb box{feet - reach, feet + reach};
    std::uint64_t sum = 0;
    world.collision.visit_triangles(box, {}, [&](const BodyTriangle& triangle) {
        if (!triangle.corners.bounds().overlaps(box)) return;
        std::uint64_t hash = 0;
        for (Vec3 corner : {triangle.corners.a, triangle.corners.b, triangle.corners.c}) {
            corner += 0.0f;  // This turns -0 into 0.
            serialize(Archive::hashing(hash), corner);
        }
        sum += Random{hash}.next();
    });
    return sum;
}

/// Finds the nearest floor with headroom, straight above or below the feet.
std::optional<Vec3> floor_near(const World& world, const Walker& walker) {
    constexpr float highest = 4, lowest = 30, past = 0.01f;  // metres
    const Vec3 feet = walker.mover.position;
    const Ignore actors{.actors = true};
    const float flattest = portable::cos(glm::radians(walker.settings.slope_limit));
    std::optional<Vec3> best;
    for (Vec3 from = feet + up * highest; from.y > feet.y - lowest;) {
        const auto hit = world.collision.cast_ray({from, -up, from.y - feet.y + lowest}, actors);
        if (!hit) break;
        const Vec3 spot = hit->contact.point + up * past;
        const bool fits = hit->front_face && hit->contact.normal.y >= flattest &&
                          !world.collision.blocks({spot, up, 2 * walker.settings.radii.y}, actors);
        if (fits && (!best || std::abs(spot.y - feet.y) < std::abs(best->y - feet.y))) best = spot;
        if (hit->contact.point.y - past >= from.y) break;  // Floats are too coarse out here.
        from = hit->contact.point - up * past;
    }
    return best;
}

}  // namespace

void write_ground_hash(Archive archive, World& world) {
    std::uint64_t surroundings = ground_hash(world);
    serialize_bits(archive, "surroundings", surroundings);
}

void restore_ground(Archive archive, World& world) {
    stream_chunks(world);
    std::uint64_t saved = 0;
    serialize_bits(archive, "surroundings", saved);
    const bool changed = saved != ground_hash(world);
    if (parent_of(world, world.player) != no_entity) {
        move_children(world);
    } else if (changed && world.registry.all_of<Rider>(world.player)) {
        seat_rider(world, world.player, 0);
        cut_camera(world);
    } else if (changed && !world.registry.all_of<Noclip>(world.player)) {
        const Walker& walker = world.player_walker();
        const std::optional<Vec3> floor = floor_near(world, walker);
        arrive(world, {.position = floor,
                       .yaw = floor ? std::optional{walker.yaw} : std::nullopt,
                       .camera = floor && world.camera != nullptr ? world.camera->name : ""});
    }
    // The camera that was live may have been removed from the level.
    if (world.camera == nullptr && is_in_room(world)) cut_camera(world);
    stream_chunks(world);
    update_light_probes(world);
}

}  // namespace murk
