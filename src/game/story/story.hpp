// Quests, and where the player has been.
#pragma once

#include "core/ledger.hpp"

namespace murk {

struct World;

struct Story {};

void keep(Ledger ledger, Story& story);
void tick_story(World& world);

}  // namespace murk
