// Keeps a room's plates as its flags and the time leave them.
#pragma once

#include "frame/frame.hpp"
#include "game/world/world.hpp"

namespace murk {

/// Returns the number of the variant that the world's flags choose.
std::size_t variant_number(const World& world, const PlateVariants& variants);

/// Sets the frame's cameras, and its plate if the live camera has one. `frame.ticks` must be set.
void show_plates(const World& world, Frame& frame);

}  // namespace murk
