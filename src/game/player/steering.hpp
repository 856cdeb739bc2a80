// The player's controls under fixed cameras.
#pragma once

#include "core/archive.hpp"
#include "game/world/world.hpp"

namespace murk {

/// Turns the player and sets their velocity for this tick, as `player.controls` says.
void steer_in_room(World& world, const Input& input);

void serialize_steering(Archive archive, World& world);

}  // namespace murk
