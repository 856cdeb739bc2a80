#pragma once

#include "game/world/world.hpp"

namespace murk {

/// Sets the world's camera, eye and projection for the end of this tick.
void aim_camera(World& world);
/// Does the same as a cut, so that no frame is interpolated from the old eye.
void cut_camera(World& world);

}  // namespace murk
