// Chooses which of a room's cameras is live.
#pragma once

#include "core/archive.hpp"
#include "game/world/world.hpp"

namespace murk {

/// Returns the live camera, following the player's path since the last call. Only rooms have one.
const Camera& follow_zones(World& world);

/// Forgets where the player has been. `camera`, if it names one, stays live wherever it would have
/// after walking there.
void restart_zones(World& world, std::string_view camera);

/// Saves a camera by its name. It reads back as null if the level no longer has it.
void serialize_camera(Archive archive, std::string_view key, const Level& level,
                      const Camera*& camera);
void serialize_zones(Archive archive, World& world);

}  // namespace murk
