// Scenery rebuilt from a room's plates and their depth. A room whose cameras all have plates keeps
// no other, so this is what a script's own view shows.
#pragma once

#include "frame/frame.hpp"
#include "game/world/world.hpp"

namespace murk {

/// Adds it to a frame that has no plate, and takes away the sky and fog as a plate does. Returns
/// false, and does nothing, if the level has scenery of its own to draw or lacks a depth image.
bool add_plate_scenery(const World& world, Frame& frame);

}  // namespace murk
