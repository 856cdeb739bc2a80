// Keys and codes, for doors and exits.
#pragma once

#include "core/ledger.hpp"
#include "game/world/world.hpp"

namespace murk {

void add_lock(World& world, Entity entity);
/// Whether the player may use it. If not, they are told why or asked for its code.
bool passes_lock(World& world, Entity entity);
void keep_lock(Ledger ledger, World& world, Entity entity);

}  // namespace murk
