#include "collide/ellipsoid.hpp"

#include "collide/probe.hpp"

namespace murk {

std::optional<Hit> sweep(const Ellipsoid& shape, Vec3 displacement, const CollisionWorld& world,
                         const Ignore& ignore) {
    const Probe probe{world, ignore, shape.centre, shape.radii};
    const std::optional<Touch> touch = probe.sweep(displacement);
    if (!touch) return {};
    return Hit{static_cast<float>(touch->fraction) * glm::length(displacement), touch->contact(),
               touch->front_face};
}

std::optional<Overlap> deepest_overlap(const Ellipsoid& shape, const CollisionWorld& world,
                                       const Ignore& ignore) {
    const Probe probe{world, ignore, shape.centre, shape.radii};
    std::optional<Touch> deepest = probe.deepest_body(0);
    const std::optional<Touch> actor = probe.deepest_actor(0);
    if (actor && (!deepest || actor->depth > deepest->depth)) deepest = actor;
    if (!deepest) return {};
    return Overlap{static_cast<float>(deepest->depth), deepest->contact()};
}

}  // namespace murk
