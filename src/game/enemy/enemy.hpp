#pragma once

#include "core/ledger.hpp"
#include "game/world/world.hpp"

namespace murk {

void add_enemy(World& world, Entity entity);
/// Before the walkers move.
void tick_enemies(World& world);
void keep_enemy(Ledger ledger, World& world, Entity entity);

}  // namespace murk
