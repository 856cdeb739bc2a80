#pragma once

#include "core/archive.hpp"
#include "game/world/world.hpp"

namespace murk {

/// Throws a ContentError for parameters that the baker would have refused.
void check_enemy(const World& world, const Properties& parameters);
bool is_enemy_busy(const World& world, Entity entity);
void add_enemy(World& world, Entity entity);
/// Runs every enemy's behaviour. Call it before walkers move.
void tick_enemies(World& world);
void serialize_enemy(Archive archive, World& world, Entity entity);

}  // namespace murk
