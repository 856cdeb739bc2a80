#pragma once

#include "frame/frame.hpp"
#include "game/world/world.hpp"

namespace murk {

/// Mixes the water's `colour` into the picture while the eye is under it.
void tint_underwater(const World& world, Frame& frame);

}  // namespace murk
