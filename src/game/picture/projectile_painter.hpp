#pragma once

#include "frame/frame.hpp"
#include "game/animation/pose.hpp"

namespace murk {

struct World;

/// Draws projectiles, a spell as it gathers, and their light. `pose` is working space.
void paint_projectiles(const World& world, float fraction, Pose& pose, Frame& frame);

}  // namespace murk
