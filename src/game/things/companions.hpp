// Npcs that follow the player. They walk where the player has walked, and so need no navigation
// mesh. They are never solid, which is why they can trap nobody.
#pragma once

#include "game/things/people.hpp"

namespace murk {

/// Makes an npc a companion who follows the player, or who waits where it is.
void set_following(World& world, Entity entity, bool follows);
/// Is true of a companion who is following, and is in a state to.
bool is_following_player(const World& world, Entity entity);

/// Puts a companion on free ground beside the player. Each `rank` prefers another side.
void put_beside_player(World& world, Entity entity, int rank);

void tick_companions(World& world);

}  // namespace murk
