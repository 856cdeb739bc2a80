// The player's controls under fixed cameras.
#pragma once

#include "core/ledger.hpp"
#include "game/world/world.hpp"

namespace murk {

/// Turns the player and sets their wish for this tick, as `player.controls` says.
void steer_in_room(World& world, const Input& input);

/// For a player who has just come in.
void restart_steering(World& world);

void keep_steering(Ledger ledger, World& world);

}  // namespace murk
