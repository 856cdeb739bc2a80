#include "game/interaction/use.hpp"

#include "game/mechanism/body.hpp"
#include "game/mechanism/door.hpp"

namespace murk {
namespace {

bool is_exposed(const World& world, const Placement& place, const Aabb& box) {
    constexpr float hand = 0.25f;  // metres
    const Walker& player = world.player_walker();
    const Vec3 middle = place.to_world(box.centre());
    // A model seldom fills the corners of its box.
    const Aabb core = box.grown(box.size() * -0.1f);
    const Vec3 top{middle.x, transform_box(place.matrix(), core).max.y, middle.z};
    const bool is_open_above = has_line_of_sight(world, top, top + up * hand);
    // The player can stoop under a table, and feel along a shelf above their eyes.
    return std::ranges::any_of(std::array{0.7f, 0.92f, 0.15f}, [&](float share) {
        const Vec3 from = player.mover.position + up * (2 * player.settings.radii.y * share);
        const Vec3 nearest = place.to_world(glm::clamp(place.to_local(from), core.min, core.max));
        return has_line_of_sight(world, from, nearest) || has_line_of_sight(world, from, top) ||
               (is_open_above && has_line_of_sight(world, from, top + up * hand));
    });
}

bool is_inside_solid(const World& world, Vec3 point) {
    constexpr float tallest = 10;  // metres
    const auto above = world.collision.cast_ray({point, up, tallest}, {.actors = true});
    return above && !above->front_face;
}

bool has_body_in(const World& world, Entity entity, const Aabb& box) {
    bool found = false;
    world.collision.visit_triangles(box, {}, [&](const BodyTriangle& triangle) {
        found |= triangle.owner == owner_of(entity) && triangle.corners.bounds().overlaps(box);
    });
    return found;
}

/// Tests whether the solid that holds `point` is a shut door, or has one on its face.
bool is_shut_in(const World& world, Vec3 point) {
    constexpr float deepest = 1, gap = 0.05f;  // metres
    for (const auto [entity, door, solid, transform] :
         world.registry.view<Awake, Door, SolidBounds, Transform>().each()) {
        if (door.progress > 0.5f || solid.box.empty()) continue;
        const Placement& place = transform.now;
        const Vec3 way =
            place.to_world(glm::clamp(place.to_local(point), solid.box.min, solid.box.max)) - point;
        const float distance = glm::length(way);
        if (distance > deepest) continue;
        const bool is_within = distance <= gap;
        // The body is tested too, since `murk probe` opens a door by moving only that.
        const Vec3 nearest = point + way, margin{is_within ? deepest / 2 : gap};
        if (!has_body_in(world, entity, {nearest - margin, nearest + margin})) continue;
        if (is_within || has_line_of_sight(world, point, nearest - way * (gap / distance)))
            return true;
    }
    return false;
}

}  // namespace

bool can_reach_pickup(const World& world, Entity pickup) {
    const auto [figure, transform] = world.registry.get<Figure, Transform>(pickup);
    const Aabb& box = figure.model->bounds;
    if (is_exposed(world, transform.now, box)) return true;
    // A plain box often stands in for a desk or a shelf, and encloses what lies on it.
    const Vec3 middle = transform.now.to_world(box.centre());
    return is_inside_solid(world, middle) && !is_shut_in(world, middle);
}

}  // namespace murk
