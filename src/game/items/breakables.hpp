// Props that break when their health runs out.
#pragma once

#include "game/world/world.hpp"

namespace murk {

/// Gives a prop its `health`, if it has that key.
void add_breakable(World& world, Entity entity);

/// Breaks the props that have died in this tick. Each is hidden and not removed, so that its `die`
/// hook can wait, and a script can mend it.
void tick_breakables(World& world);

}  // namespace murk
