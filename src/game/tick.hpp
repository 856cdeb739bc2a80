// Builds a level, and runs its systems in order.
#pragma once

#include "game/input/input.hpp"
#include "game/world/world.hpp"

namespace murk {

/// Spawns the player and the level's entities. Throws a ContentError.
void populate(World& world);

void tick(World& world, const Input& input);

}  // namespace murk
