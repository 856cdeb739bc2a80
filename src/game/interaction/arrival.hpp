#pragma once

#include "game/world/world.hpp"

namespace murk {

/// Puts the player in the level and loads what is near. Throws a ContentError for an unknown spawn.
void arrive(World& world, const Arrival& arrival);

}  // namespace murk
