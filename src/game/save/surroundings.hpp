// What a save holds of a level that belongs to no one entity.
#pragma once

#include "core/ledger.hpp"
#include "game/world/world.hpp"

namespace murk {

/// A save holds the music only if a script has chosen another than this.
void note_usual_music(World& world);
/// Keeps the music that a script has chosen.
void change_settings(World& world, Settings settings);

void keep_surroundings(Ledger ledger, World& world);
/// Once they are read. It does not ask the zones, which would take this for a step.
void restore_view(const Datum& saved, World& world);

}  // namespace murk
