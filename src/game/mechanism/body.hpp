// Moving an entity's own mesh among walkers.
#pragma once

#include "game/world/world.hpp"

namespace murk {

/// Of its solid mesh, children included, relative to the Transform. Empty if nothing is solid.
struct SolidBounds {
    Aabb box;
};

enum class Passage : std::uint8_t {
    Clear,
    Shoved,   // it pushed someone out of its way
    Refused,  // someone had nowhere to go, so nothing has moved
};

/// Moves the body, with whoever stands on it and whoever is in its way.
Passage move_body(World& world, Entity entity, const Placement& to);

/// Puts the body somewhere at once, heedless of walkers.
void set_body(World& world, Entity entity, const Placement& place);

/// Degrees of yaw from one to the other.
float turn_between(const Placement& from, const Placement& to);

}  // namespace murk
