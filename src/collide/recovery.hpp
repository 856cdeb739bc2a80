#pragma once

#include "collide/probe.hpp"

namespace murk {

/// Moves the probe out of the bodies it overlaps; false if some overlap is left. A body with a
/// placement can only slide it along the level. One that starts buried in the level itself is put
/// on the nearest free spot that has a floor.
bool recover(Probe& probe);

}  // namespace murk
