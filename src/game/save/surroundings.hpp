// Saves the parts of a level's state that belong to no entity.
#pragma once

#include "core/ledger.hpp"
#include "game/world/world.hpp"

namespace murk {

/// A save holds the music only if a script has chosen another than this.
void note_usual_music(World& world);
/// Replaces the level's settings, but keeps the music that a script has chosen.
void change_settings(World& world, Settings settings);

void keep_surroundings(Ledger ledger, World& world);
/// Restores the eye after loading. It avoids the zones, which would take this for a step.
void restore_view(const Datum& saved, World& world);

}  // namespace murk
