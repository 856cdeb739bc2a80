// Doors, lifts and carts: the entities that move their own mesh.
#pragma once

#include "game/world/world.hpp"

namespace murk {

/// The entity already has its Identity, Transform, Volume and OwnBody.
void add_mechanism(World& world, Entity entity);

/// What the use key does. Nothing, to an entity that is no mechanism.
void use_mechanism(World& world, Entity entity);

/// Runs after the player has been steered and before walkers move.
void tick_mechanisms(World& world, const Input& input);

}  // namespace murk
