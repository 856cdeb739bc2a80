// Moves an entity's own mesh among walkers.
#pragma once

#include "game/world/world.hpp"

namespace murk {

/// The bounds of an entity's solid mesh and its children's, relative to the Transform.
struct SolidBounds {
    Aabb box;
};

enum class Passage : std::uint8_t {
    Clear,
    Shoved,   // It pushed a walker out of its way.
    Refused,  // A walker had nowhere to go, so nothing has moved.
};

/// Moves the body, with whoever stands on it and whoever is in its way.
Passage move_body(World& world, Entity entity, const Placement& to);

/// Puts the body somewhere at once, ignoring walkers.
void set_body(World& world, Entity entity, const Placement& place);

/// Returns the degrees of yaw from one placement to the other.
float turn_between(const Placement& from, const Placement& to);

}  // namespace murk
