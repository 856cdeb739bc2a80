#pragma once

#include "frame/frame.hpp"
#include "game/world/world.hpp"

namespace murk {

/// Adds an empty inner view for each camera that is shown on a screen in view, or in one of the
/// frame's mirrors. If there are too many, those on the nearest screens are chosen.
void add_monitor_views(const World& world, Frame& frame);

/// Replaces `found` with the sleeping entities that may be in view. Only a monitor sees so far.
void find_sleepers(const World& world, const Frustum& frustum, std::vector<Entity>& found);

}  // namespace murk
