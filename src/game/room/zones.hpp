// Chooses which of a room's cameras is live.
#pragma once

#include "core/ledger.hpp"
#include "game/world/world.hpp"

namespace murk {

/// Follows the player from where they were at the last call. The level must be a room.
const Camera& follow_zones(World& world);

/// Forgets where the player has been. `camera`, if it names one, stays live wherever it would have
/// after walking there.
void restart_zones(World& world, std::string_view camera);

void keep_zones(Ledger ledger, World& world);

}  // namespace murk
