// Items that lie in a level.
#pragma once

#include "game/inventory/catalogue.hpp"
#include "game/world/world.hpp"

namespace murk {

struct Pickup {
    std::string item;
    int count = 1;
    bool glints = true;
    bool wanted = false;  // The player has used it, and it is not yet taken or refused.
};

/// Tags a pickup whose item the game does not have.
struct StrayPickup {};

void add_pickup(World& world, Entity entity);

/// Gives the player the pickups that they have used, as far as there is room and scripts allow.
void settle_pickups(World& world);

/// Lays the pickup on its side, on the ground at `place`.
void lay_pickup(World& world, Entity entity, Placement place);

}  // namespace murk
