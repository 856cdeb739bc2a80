// Slides a probe along bodies, and out of those that it overlaps.
#pragma once

#include "collide/probe.hpp"

namespace murk {

/// Moves the probe by `displacement`, sliding along what it meets. Returns the last of those.
std::optional<Touch> slide_by(Probe& probe, DVec3 displacement);

/// Slides it out without going deeper into anything else, so it passes through nothing. Returns
/// false if some overlap is left.
bool back_out(Probe& probe);

/// Backs out if that will do. A probe that was put inside something goes instead to the nearest
/// free spot that has a floor.
bool recover(Probe& probe);

}  // namespace murk
