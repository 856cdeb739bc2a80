// Keeps a loaded player on their feet when the maker has changed the ground.
#pragma once

#include "core/ledger.hpp"
#include "game/world/world.hpp"

namespace murk {

void write_footing(Ledger ledger, World& world);

/// Loads what is near the player of a level that has just been read. If the ground about them is
/// not as it was, puts them on the nearest floor above or below, or failing that at the spawn.
void regain_footing(Ledger ledger, World& world);

}  // namespace murk
