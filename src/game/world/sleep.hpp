// Distant entities at rest cost nothing: they lose their Awake tag and are not solid. The set that
// is awake follows from the state alone, so a loaded game carries on exactly.
#pragma once

#include "game/world/world.hpp"

namespace murk {

/// Call this before changing an entity that may be far from the player. The entity then stays awake
/// until the next tick, and after that for as long as it is busy.
void wake(World& world, Entity entity);

/// Wakes all within `seen` metres of the player or the eye, or within 150 m if that is more.
void wake_near(World& world, float seen);

/// Puts one entity to sleep, wherever it is and whatever it is doing.
void put_to_sleep(World& world, Entity entity);

/// Puts to sleep the idle entities outside the region of the last `wake_near`.
void put_idle_to_sleep(World& world);

}  // namespace murk
