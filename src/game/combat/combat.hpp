#pragma once

#include "core/ledger.hpp"
#include "game/world/world.hpp"

namespace murk {

/// For a new level, before anything but the player is spawned in it.
void add_combat(World& world, Entity player);

/// Lands the blows of the last tick, and starts the player's. Gives what is left of the input for
/// walking and using.
Input begin_combat(World& world, const Input& input);
/// After everyone has moved.
void tick_combat(World& world);
/// A blow that a script dealt the player as they left lands where they arrive.
void carry_blows_over(World& left, World& entered);

/// Whatever combat holds on one entity, and on the level as a whole.
void keep_combat(Ledger ledger, World& world, Entity entity);
void keep_combat(Ledger ledger, World& world);

}  // namespace murk
