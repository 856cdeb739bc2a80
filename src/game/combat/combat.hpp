#pragma once

#include "core/archive.hpp"
#include "game/world/world.hpp"

namespace murk {

/// Applies the last tick's blows and starts the player's attacks. Returns the input that is left
/// for walking and using.
Input begin_combat(World& world, const Input& input);
/// Runs projectiles, fall damage and magic recovery. Call it after walkers have moved.
void tick_combat(World& world);
/// Moves to the new level any blow that a script dealt the player as they left.
void transfer_blows(World& left, World& entered);

/// These save the combat state of one entity, and of the level as a whole.
void serialize_combat(Archive archive, World& world, Entity entity);
void serialize_combat(Archive archive, World& world);

}  // namespace murk
