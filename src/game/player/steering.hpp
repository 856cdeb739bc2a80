// The player's controls under fixed cameras.
#pragma once

#include "core/archive.hpp"
#include "game/world/world.hpp"

namespace murk {

/// Turns the player and sets their velocity for this tick, as `player.controls` says.
void steer_in_room(World& world, const Input& input);

/// Resets the steering for a player who has just arrived.
void restart_steering(World& world);

void serialize_steering(Archive archive, World& world);

}  // namespace murk
