// Keys and codes, for doors and exits.
#pragma once

#include "game/world/world.hpp"

namespace murk {

void add_lock(World& world, Entity entity);
/// Points to the entity's locked flag. Returns null for anything but a door or an exit.
bool* lock_of(World& world, Entity entity);
/// Returns the lock's code as `dial_code` spells it, or "" if it has none.
std::string code_of(const World& world, Entity entity);

/// Tests whether the player may use the entity. If not, they are told why or asked for its code.
bool passes_lock(World& world, Entity entity);
/// Tries a carried item on a door or an exit. Returns false, silently, unless it is the key.
bool use_key(World& world, Entity entity, std::string_view item);
/// Unlocks and uses the entity, once its code has been dialled.
void solve_lock(World& world, Entity entity);

}  // namespace murk
