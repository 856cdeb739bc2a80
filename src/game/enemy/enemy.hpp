#pragma once

#include "core/ledger.hpp"
#include "game/world/world.hpp"

namespace murk {

/// Throws a ContentError for parameters that the baker would have refused.
void check_enemy(const World& world, const Properties& parameters);
void add_enemy(World& world, Entity entity);
/// Runs every enemy's behaviour. Call it before walkers move.
void tick_enemies(World& world);
void keep_enemy(Ledger ledger, World& world, Entity entity);

}  // namespace murk
