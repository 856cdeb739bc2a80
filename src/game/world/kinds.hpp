// Turns what the maker placed into components.
#pragma once

#include "game/world/world.hpp"

namespace murk {

/// Throws a ContentError if a parameter names something that the game lacks.
Entity spawn_placed(World& world, const PlacedEntity& placed);

/// Takes it out of the collision world as well.
void remove_entity(World& world, Entity entity);

}  // namespace murk
