// Queries with an upright ellipsoid. Against an actor it counts as the cylinder round it.
#pragma once

#include "collide/collision_world.hpp"

namespace murk {

struct Ellipsoid {
    Vec3 centre;
    Vec3 radii{0.5f};  // each above zero
};

struct Overlap {
    float depth = 0;  // metres along the contact's normal that would end it
    Contact contact;
};

/// The first face, edge, corner or actor in the way. What the shape overlaps at the start stops it
/// only from going deeper. A graze of under a ten-thousandth of its radius may not count.
[[nodiscard]] std::optional<Hit> sweep(const Ellipsoid& shape, Vec3 displacement,
                                       const CollisionWorld& world, const Ignore& ignore = {});

[[nodiscard]] std::optional<Overlap> deepest_overlap(const Ellipsoid& shape,
                                                     const CollisionWorld& world,
                                                     const Ignore& ignore = {});

}  // namespace murk
