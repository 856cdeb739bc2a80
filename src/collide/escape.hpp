// Finds the way out for a mover that was put deep inside a solid, where it overlaps nothing.
#pragma once

#include "collide/collision_world.hpp"

namespace murk {

struct EscapeSettings {
    Vec3 radii;
    float thickest = 2.5f;  // metres; a wider enclosure is taken for a room that is inside out
    Vec3 home;              // of two sides that are equally near, the one towards this is taken
};

/// Where to stand instead, beside the nearest side that has floor. Empty if `feet` are not in a
/// closed solid, or if there is nowhere to stand outside it.
std::optional<Vec3> escape_solid(Vec3 feet, const EscapeSettings& settings,
                                 const CollisionWorld& world);

}  // namespace murk
