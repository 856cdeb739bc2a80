#pragma once

#include "frame/frame.hpp"
#include "game/animation/pose.hpp"

namespace murk {

struct World;

/// Draws the weapon in first person. `pose` is working space.
void paint_held_weapon(const World& world, float fraction, Pose& pose, Frame& frame);

}  // namespace murk
