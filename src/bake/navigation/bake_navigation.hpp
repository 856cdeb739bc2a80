#pragma once

#include "asset/content.hpp"
#include "bake/level/bake_level.hpp"

namespace murk {

/// The pack entries that say where actors can walk in this level.
PackEntries bake_navigation(const BakedLevel& baked, const GameInfo& info, const Settings& settings,
                            const Place& place, Problems& problems);

}  // namespace murk
