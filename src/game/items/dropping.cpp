#include "game/items/dropping.hpp"

#include "game/items/pickup.hpp"
#include "game/movement/walker.hpp"
#include "game/navigation/routes.hpp"
#include "game/spawning/spawning.hpp"
#include "game/world/sleep.hpp"

namespace murk {
namespace {

constexpr float knee_height = 0.5f;  // metres

/// Finds scenery below a point. Entities do not count, since they may leave an item in mid air.
std::optional<Vec3> scenery_below(const World& world, Vec3 point, float most_drop = knee_height) {
    const auto hit = world.collision.cast_ray(
        {point + up * knee_height, -up, knee_height + most_drop}, {.actors = true});
    if (!hit || world.entity_of(hit->contact.owner) != no_entity) return std::nullopt;
    return hit->contact.point;
}

bool is_open_at_knee(const World& world, Vec3 from, Vec3 to) {
    return has_line_of_sight(world, from + up * knee_height, to + up * knee_height);
}

/// Returns the ground at `from + offset`, unless a wall or an edge is in the way.
std::optional<Vec3> ground_beside(const World& world, Vec3 from, Vec3 offset) {
    if (!is_open_at_knee(world, from, from + offset)) return std::nullopt;
    return scenery_below(world, from + offset);
}

/// Returns where a straight walk meets a wall, an edge or a steep slope, or else its end.
Vec3 end_of_walk(const World& world, Vec3 from, Vec3 to) {
    constexpr float stride = 0.25f;  // metres
    const Vec3 way = horizontal(to - from);
    const float strides = std::ceil(std::min(glm::length(way), 2 * walking_radius) / stride);
    const float highest_step = std::max(world.settings.player.step, stride);
    for (int i = 0; i < static_cast<int>(strides); ++i) {
        const std::optional<Vec3> next = ground_beside(world, from, way / strides);
        if (!next || std::abs(next->y - from.y) > highest_step) break;
        from = *next;
    }
    return from;
}

/// Is empty unless the player stands on scenery, or has just been put there.
std::optional<Vec3> ground_under_player(const World& world) {
    if (world.registry.any_of<Rider, Noclip>(world.player)) return std::nullopt;
    const Mover& mover = world.player_walker().mover;
    constexpr float touching = 0.1f;  // metres
    std::optional<Vec3> below = scenery_below(world, mover.position, touching);
    if (below || !mover.grounded || world.entity_of(mover.ground.owner) != no_entity) return below;
    return mover.ground.point;  // The player's middle is over an edge.
}

Vec3 last_ground_of_player(const World& world) {
    const Vec3 feet = world.player_walker().last_ground;
    return ground_under_player(world).value_or(scenery_below(world, feet).value_or(feet));
}

bool has_pickup_near(const World& world, Vec3 point) {
    for (const auto [entity, pickup, transform] :
         world.registry.view<Awake, Pickup, Transform>(entt::exclude<PendingDrop>).each()) {
        if (glm::distance(transform.now.position, point) < 0.3f) return true;
    }
    return false;
}

Vec3 free_ground_near(const World& world, Vec3 feet) {
    constexpr float reach = 0.8f, wall_gap = 0.2f;  // metres
    const float yaw = world.player_walker().yaw;
    Vec3 place = feet;
    for (const float turn : {0.0f, 30.0f, -30.0f, 60.0f, -60.0f, 100.0f, -100.0f, 180.0f}) {
        const Vec3 way = look_direction(yaw + turn);
        const std::optional<Vec3> ground = scenery_below(world, feet + way * reach);
        if (!ground || !is_open_at_knee(world, feet, feet + way * (reach + wall_gap))) continue;
        place = *ground;
        if (!has_pickup_near(world, place)) break;
    }
    return place;
}

}  // namespace

Vec3 reachable_ground(World& world, Vec3 point) {
    constexpr float most_drop = 20, at_hand = 0.75f;  // metres
    const Vec3 start = last_ground_of_player(world);
    const std::optional<Vec3> below = scenery_below(world, point, most_drop);
    const Vec3 wanted = below.value_or(point);
    const std::optional<Vec3> walkable = nearest_walkable(world, wanted, start);
    const auto is_at_hand_from = [&](Vec3 place) {
        return below && glm::distance(place, wanted) < at_hand &&
               is_open_at_knee(world, place, wanted);
    };
    if (walkable && is_at_hand_from(*walkable)) return wanted;
    // The mesh is made for enemies, and may lack places where the player can go.
    const Vec3 walked = end_of_walk(world, start, wanted);
    if (is_at_hand_from(walked)) return wanted;
    return walkable ? scenery_below(world, *walkable).value_or(*walkable) : walked;
}

Entity drop_pickup(World& world, std::string_view item, int count, Vec3 ground, Vec3 aside) {
    const std::string& name = world.progress.inventory.catalogue->get(item).name;
    const Vec3 place =
        aside == Vec3{0} ? ground : ground_beside(world, ground, aside).value_or(ground);
    return spawn_entity(world, std::string{pickup_kind_name}, place,
                        {{"item", name}, {"count", static_cast<double>(count)}, {"flat", true}});
}

Entity drop_by_player(World& world, std::string_view item, int count) {
    const Entity pickup =
        drop_pickup(world, item, count, free_ground_near(world, last_ground_of_player(world)));
    if (!ground_under_player(world)) world.registry.emplace<PendingDrop>(pickup);
    return pickup;
}

void move_pending_drops(World& world) {
    const auto pending = world.registry.view<PendingDrop>();
    if (pending.empty()) return;
    const std::optional<Vec3> feet = ground_under_player(world);
    if (!feet) return;
    std::vector<Entity> pickups{pending.begin(), pending.end()};
    std::ranges::sort(pickups, {}, owner_of);
    for (const Entity pickup : pickups) {
        wake(world, pickup);
        lay_pickup(world, pickup, {free_ground_near(world, *feet)});
        world.registry.remove<PendingDrop>(pickup);
    }
}

}  // namespace murk
