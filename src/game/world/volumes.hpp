// Triggers and exits: noticing when the player comes and goes.
#pragma once

#include "game/world/world.hpp"

namespace murk {

void watch_volumes(World& world);

/// An exit that the player arrives in does nothing until they have left it and come back.
void disarm_exits(World& world);

void take_exit(World& world, Entity exit);

}  // namespace murk
