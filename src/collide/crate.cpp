#include "collide/crate.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace murk {
namespace {

/// Metres by which a crate may overlap what it slides past, so that it does not catch on a wall
/// that it was placed against, and drops into a pit of its own size.
constexpr float crate_play = 0.02f;
constexpr float gentlest_wall = 0.85f;  // the Y of its normal, which is 32 degrees of slope

/// Returns the bounds, in the space of `place`, of the part of the triangle that is inside `box`.
Aabb part_inside(const Triangle& triangle, const Placement& place, const Aabb& box) {
    // Each of the six planes adds at most a corner, but rounding can make a sliver cross one often.
    std::array<Vec3, 16> corners{place.to_local(triangle.a), place.to_local(triangle.b),
                                 place.to_local(triangle.c)};
    std::size_t count = 3;
    for (int plane = 0; plane < 6; ++plane) {
        const int axis = plane / 2;
        const auto depth_of = [&](Vec3 point) {
            return plane % 2 == 0 ? point[axis] - box.min[axis] : box.max[axis] - point[axis];
        };
        const auto old = corners;
        const std::size_t sides = std::exchange(count, 0);
        for (std::size_t i = 0; i < sides && count + 2 <= corners.size(); ++i) {
            const Vec3 from = old[i], to = old[(i + 1) % sides];
            const float first = depth_of(from), second = depth_of(to);
            if (first >= 0) corners[count++] = from;
            if ((first >= 0) != (second >= 0))
                corners[count++] = from + (to - from) * (first / (first - second));
        }
    }
    Aabb bounds;
    for (std::size_t i = 0; i < count; ++i) bounds.add(corners[i]);
    return bounds;
}

Aabb core_of(const OrientedBox& crate) {
    return crate.box.grown(-glm::min(crate.box.size() / 4.0f, crate_play));
}

float uprightness_of(const Triangle& triangle) {
    return normalize_or(triangle.cross(), Vec3{0}).y;
}

}  // namespace

float room_to_slide(const OrientedBox& crate, Vec3 way, float most, const CollisionWorld& world,
                    const Ignore& ignore) {
    const int axis = way.x != 0 ? 0 : 2, across = 2 - axis;
    const float sign = way[axis], face = sign > 0 ? crate.box.max[axis] : crate.box.min[axis];
    const float base = crate.place.position.y + crate.box.min.y;
    Aabb ahead = core_of(crate);
    ahead.min[axis] = sign > 0 ? ahead.max[axis] : face - most;
    ahead.max[axis] = sign > 0 ? face + most : core_of(crate).min[axis];
    const Aabb region = OrientedBox{crate.place, ahead}.bounds();

    float room = most;
    world.visit_triangles(region, ignore, [&](const BodyTriangle& triangle) {
        if (triangle.corners.bounds().max.y <= base + crate_sill) return;
        Aabb box = ahead;
        if (std::abs(uprightness_of(triangle.corners)) >= gentlest_wall)
            box.min.y = crate.box.min.y + crate_sill;
        const Aabb part = part_inside(triangle.corners, crate.place, box);
        if (!part.empty())
            room = std::min(room, sign > 0 ? part.min[axis] - face : face - part.max[axis]);
    });
    world.visit_actors(region, ignore, [&](std::uint32_t /*owner*/, const ActorShape& actor) {
        const Vec3 feet = crate.place.to_local(actor.feet);
        const float aside =
            feet[across] - std::clamp(feet[across], ahead.min[across], ahead.max[across]);
        if (std::abs(aside) >= actor.radius || (feet[axis] - crate.box.centre()[axis]) * sign < 0)
            return;
        // It stops short, or the actor would be nudged along before it.
        room = std::min(room, (feet[axis] - face) * sign - crate_play -
                                  std::sqrt(actor.radius * actor.radius - aside * aside));
    });
    return std::max(room, 0.0f);
}

float drop_under(const OrientedBox& crate, float most, const CollisionWorld& world,
                 const Ignore& ignore) {
    const float base = crate.box.min.y;
    Aabb below = core_of(crate);
    below.min.y = base - most;
    below.max.y = base + crate_sill;
    const Aabb region = OrientedBox{crate.place, below}.bounds();

    float drop = infinity;
    world.visit_triangles(region, ignore, [&](const BodyTriangle& triangle) {
        // Scenery may be inside out, but the underside of a door must not lift it.
        float upright = uprightness_of(triangle.corners);
        if (triangle.fixed) upright = std::abs(upright);
        if (upright < 0.05f) return;
        const Aabb part = part_inside(triangle.corners, crate.place, below);
        if (part.empty()) return;
        const float gap = base - part.max.y;
        drop = std::min(drop, upright < gentlest_wall ? std::max(gap, 0.0f) : gap);
    });
    world.visit_actors(region, ignore, [&](std::uint32_t /*owner*/, const ActorShape& actor) {
        const Vec3 head = crate.place.to_local(actor.feet + up * actor.height);
        const Vec3 aside = horizontal(head - glm::clamp(head, below.min, below.max));
        if (head.y <= below.max.y && glm::length(aside) < actor.radius)
            drop = std::min(drop, std::max(base - head.y, 0.0f));
    });
    return drop;
}

Vec3 way_into(const OrientedBox& crate, Vec3 feet) {
    const Vec3 offset = crate.place.to_local(feet) - crate.box.centre();
    const Vec3 outside = glm::abs(offset) - crate.box.size() / 2.0f;
    return outside.x > outside.z ? Vec3{offset.x > 0 ? -1 : 1, 0, 0}
                                 : Vec3{0, 0, offset.z > 0 ? -1 : 1};
}

std::optional<Vec3> ledge_on(const OrientedBox& crate, const Mover& mover,
                             const MoveSettings& settings, const CollisionWorld& world) {
    constexpr float arm = 0.5f, clearance = 0.02f, toehold = 0.05f;  // metres
    const Vec3 radii = settings.radii, feet = crate.place.to_local(mover.position);
    const Aabb& box = crate.box;
    const float rise = box.max.y - feet.y;
    if (!mover.grounded || rise <= settings.step_height || rise > 2 * radii.y + clearance ||
        box.distance({feet.x, box.max.y, feet.z}) > radii.x + arm)
        return std::nullopt;

    const Ignore ignore{.owner = mover.owner};
    Ellipsoid body{mover.position + up * radii.y, radii};
    if (sweep(body, up * (rise + clearance), world, ignore)) return std::nullopt;
    body.centre.y += rise + clearance;
    const Aabb middle = box.grown(-glm::min(box.size() / 2.0f, radii.x));
    Vec3 over =
        crate.place.rotation * horizontal(glm::min(glm::max(feet, middle.min), middle.max) - feet);
    if (const auto hit = sweep(body, over, world, ignore))
        over = normalize_or(over, Vec3{0}) * std::max(hit->distance - clearance, 0.0f);
    Vec3 ledge = body.centre + over - up * radii.y;
    if (!box.grown({-toehold, 1, -toehold}).contains(crate.place.to_local(ledge)))
        return std::nullopt;
    return ledge;
}

}  // namespace murk
