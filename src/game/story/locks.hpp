// Keys and codes, for doors and exits.
#pragma once

#include "core/ledger.hpp"
#include "game/world/world.hpp"

namespace murk {

void add_lock(World& world, Entity entity);
/// Whether the player may use it. If not, they are told why or asked for its code.
bool passes_lock(World& world, Entity entity);
/// Tries an item that the player carries on a door or exit. False, with nothing said, unless it is
/// the key to that lock.
bool use_key(World& world, Entity entity, std::string_view item);
void keep_lock(Ledger ledger, World& world, Entity entity);

}  // namespace murk
