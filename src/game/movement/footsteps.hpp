#pragma once

#include "game/world/world.hpp"

namespace murk {

/// Returns the length of a step in metres: 1.5 at a walk, and 2.1 at a run.
inline float usual_step_length(float speed) {
    return 0.9f + 0.2f * speed;
}

/// Plays one of the sounds named `step_SURFACE...` for each stride and landing.
void play_footsteps(World& world);

}  // namespace murk
