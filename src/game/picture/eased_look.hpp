// Under `less_flashing`, the picture follows what scripts set only slowly, so that none can strobe.
#pragma once

#include "game/world/world.hpp"

namespace murk {

void ease_look(World& world);

/// Returns the look that is drawn.
LookSettings shown_look(const World& world);

}  // namespace murk
