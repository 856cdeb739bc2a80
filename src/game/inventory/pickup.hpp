// Items that lie in a level.
#pragma once

#include "game/inventory/catalogue.hpp"
#include "game/world/world.hpp"

namespace murk {

struct Pickup {
    std::string item;
    int count = 1;
    bool glints = true;
    bool wanted = false;  // the player has reached for it, and it is not yet settled
};

/// On a pickup whose item the game does not have.
struct StrayPickup {};

void add_pickup(World& world, Entity entity);

/// Hands over what the player has reached for, as far as there is room and the scripts allow.
void settle_pickups(World& world);

/// Lays it on its side, on the ground at `place`.
void lay_pickup(World& world, Entity entity, Placement place);

}  // namespace murk
