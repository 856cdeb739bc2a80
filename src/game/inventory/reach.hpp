#pragma once

#include "game/world/world.hpp"

namespace murk {

/// Tests whether the player's hand can get to the item itself. A pickup's Volume is larger than the
/// item, and may stick out of a drawer or through a wall.
bool can_reach_pickup(const World& world, Entity pickup);

}  // namespace murk
