// Props to push, and to climb onto.
#pragma once

#include "collide/crate.hpp"
#include "game/world/thing_data.hpp"

namespace murk {

/// Makes a prop do as its `push` and `climb` say.
void add_crate(World& world, Entity entity);

/// Returns the upright box that a prop is pushed and climbed as. It must have a Volume.
OrientedBox crate_box(const World& world, Entity entity);

/// Returns where the player would stand after climbing the entity now. Is empty if they cannot.
std::optional<Vec3> climbing_goal(const World& world, Entity entity);
/// Starts the player up the entity, if they can climb it.
void climb_crate(World& world, Entity entity);

/// Slides the prop that the player is walking into, and drops each that has nothing under it. Call
/// it once their wish is set, and before they move.
void tick_crates(World& world);

}  // namespace murk
