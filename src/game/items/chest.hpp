// The item chest. Every one holds the same things.
#pragma once

#include "game/world/world.hpp"

namespace murk {

void add_chest(World& world, Entity entity);
void open_chest(World& world, Entity entity);
void tick_chests(World& world);

}  // namespace murk
