// The player, and their own view.
#pragma once

#include "game/world/world.hpp"

namespace murk {

Entity spawn_player(World& world);

/// Turns the player and sets their velocity for this tick, unless a script already has.
void control_player(World& world, const Input& input);

}  // namespace murk
