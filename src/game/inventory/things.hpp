// Pickups, chests and traders.
#pragma once

#include "core/ledger.hpp"
#include "game/world/world.hpp"

namespace murk {

struct Frame;

/// Does nothing to an entity that is none of these. Call once it has its model.
void add_thing(World& world, Entity entity);
void use_thing(World& world, Entity entity);
void tick_things(World& world);
void keep_thing(Ledger ledger, World& world, Entity entity);

/// Draws the twinkle that draws the eye to each pickup.
void paint_glints(const World& world, float fraction, Frame& frame);

}  // namespace murk
