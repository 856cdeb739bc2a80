// Makes lamps, scenery and entities come and go with the game's flags.
#pragma once

#include "game/world/world.hpp"

namespace murk {

/// Gives a new entity a Condition if it has `when` or `unless`.
void add_condition(World& world, Entity entity);

/// Brings the level up to date with the flags. Returns how many conditions it tested.
std::size_t apply_conditions(World& world, const Properties& flags);

}  // namespace murk
