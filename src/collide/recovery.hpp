// Gets a probe out of the bodies it overlaps. Both return false if some overlap is left.
#pragma once

#include "collide/probe.hpp"

namespace murk {

/// Slides it out without going deeper into anything else, so it passes through nothing.
bool back_out(Probe& probe);

/// Backs out if that will do. A probe that was put inside something goes instead to the nearest
/// free spot that has a floor.
bool recover(Probe& probe);

}  // namespace murk
