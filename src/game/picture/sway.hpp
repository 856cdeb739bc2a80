// Makes the player's head and hands lag and bob. This affects only the picture.
#pragma once

#include "game/world/world.hpp"

namespace murk {

void tick_sway(World& world);
Sway sway_at(const World& world, float fraction);

}  // namespace murk
