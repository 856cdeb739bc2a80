#pragma once

#include "frame/frame.hpp"
#include "game/animation/pose.hpp"

namespace murk {

struct World;

/// The weapon as its bearer sees it. `pose` is working space.
void paint_held_weapon(const World& world, float fraction, Pose& pose, Frame& frame);

}  // namespace murk
