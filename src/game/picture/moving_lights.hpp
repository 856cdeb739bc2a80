#pragma once

#include "asset/level.hpp"
#include "collide/box_tree.hpp"
#include "frame/frame.hpp"

namespace murk {

/// Adds the nearest few lights that are not baked, or that flicker about their baked value.
void add_moving_lights(const Level& level, const BoxTree& reach, const Frustum& frustum,
                       Frame& frame);

}  // namespace murk
