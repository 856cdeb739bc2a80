#pragma once

#include "game/world/world.hpp"

namespace murk {

/// Plays one of the sounds named `step_SURFACE...` for each stride and landing.
void sound_footsteps(World& world);

}  // namespace murk
