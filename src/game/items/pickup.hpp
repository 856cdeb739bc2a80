// Items that lie in a level.
#pragma once

#include "game/sheets/catalogue.hpp"
#include "game/world/world.hpp"

namespace murk {

void add_pickup(World& world, Entity entity);
void use_pickup(World& world, Entity entity);
bool is_pickup_wanted(const World& world, Entity entity);

/// Gives the player the pickups that they have used, as far as there is room and scripts allow.
void collect_pickups(World& world);

/// Lays the pickup on its side, on the ground at `place`.
void lay_pickup(World& world, Entity entity, Placement place);

void tick_pickups(World& world);
void serialize_pickup(Archive archive, World& world, Entity entity);

}  // namespace murk
