// Saves the parts of a level's state that belong to no entity.
#pragma once

#include "core/archive.hpp"
#include "game/world/world.hpp"

namespace murk {

/// Replaces the level's settings, but keeps the music that a script has chosen.
void change_settings(World& world, Settings settings);

void serialize_level_globals(Archive archive, World& world);
/// Restores the eye after loading. It avoids the zones, which would take this for a step.
void restore_view(const Datum& saved, World& world);

}  // namespace murk
