#pragma once

#include "game/world/world.hpp"

namespace murk {

/// Sets the world's camera, eye and projection for the end of this tick.
void aim_camera(World& world);
/// The same, with no glide from where the eye was.
void cut_camera(World& world);

}  // namespace murk
