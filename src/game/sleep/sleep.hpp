// Entities that are far away and at rest cost nothing: they lose their Awake, and are not solid.
// Which are awake in a tick follows from the state alone, so a loaded game carries on exactly.
#pragma once

#include "game/world/world.hpp"

namespace murk {

/// Call it before changing an entity that may be far from the player. It then stays awake until
/// the next tick, and after that for as long as it is busy.
void wake(World& world, Entity entity);

/// Wakes all within `seen` metres of the player or the eye, or within 150 if that is more.
void wake_near(World& world, float seen);

/// Of those that the last `wake_near` would have left alone.
void put_idle_to_sleep(World& world);

}  // namespace murk
