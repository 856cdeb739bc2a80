// Keeps a loaded player on their feet when the maker has changed the ground.
#pragma once

#include "core/archive.hpp"
#include "game/world/world.hpp"

namespace murk {

void write_ground_hash(Archive archive, World& world);

/// Loads what is near the player after a level is read. If the ground there has changed, it puts
/// them on the nearest floor above or below, or failing that at the spawn.
void restore_ground(Archive archive, World& world);

}  // namespace murk
