// Keys and codes, for doors and exits.
#pragma once

#include "core/ledger.hpp"
#include "game/world/world.hpp"

namespace murk {

void add_lock(World& world, Entity entity);
/// Whether it is locked, to read or to set. Null for anything but a door or an exit.
bool* lock_of(World& world, Entity entity);
/// As `dial_code` gives it, or "" if it has none.
std::string code_of(const World& world, Entity entity);

/// Whether the player may use it. If not, they are told why or asked for its code.
bool passes_lock(World& world, Entity entity);
/// Tries an item that the player carries on a door or exit. False, with nothing said, unless it is
/// the key to that lock.
bool use_key(World& world, Entity entity, std::string_view item);
/// Unlocks it and uses it, once its code has been dialled.
void solve_lock(World& world, Entity entity);

void keep_lock(Ledger ledger, World& world, Entity entity);

}  // namespace murk
