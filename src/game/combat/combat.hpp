#pragma once

#include "core/ledger.hpp"
#include "game/world/world.hpp"

namespace murk {

/// Sets up combat in a new level. Call it before anything but the player is spawned.
void add_combat(World& world, Entity player);

/// Applies the last tick's blows and starts the player's attacks. Returns the input that is left
/// for walking and using.
Input begin_combat(World& world, const Input& input);
/// Runs projectiles, fall damage and magic recovery. Call it after walkers have moved.
void tick_combat(World& world);
/// Moves to the new level any blow that a script dealt the player as they left.
void carry_blows_over(World& left, World& entered);

/// These save the combat state of one entity, and of the level as a whole.
void keep_combat(Ledger ledger, World& world, Entity entity);
void keep_combat(Ledger ledger, World& world);

}  // namespace murk
