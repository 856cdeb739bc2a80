// Takes the player's companions along through an exit.
#pragma once

#include "game/world/world.hpp"

namespace murk {

/// Puts each companion who is following in `left` beside the player, who has just arrived in
/// `entered`. If those are two levels, it becomes a new entity, and the result pairs old with new.
std::vector<std::pair<Entity, Entity>> bring_companions(World& left, World& entered);

}  // namespace murk
