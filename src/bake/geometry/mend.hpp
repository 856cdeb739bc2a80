#pragma once

#include "bake/geometry/surface.hpp"

namespace murk {

/// Welds points that nearly coincide, and splits each edge at the points that lie on it. Vertices
/// snap to whole pixels, so either fault would show as a crack.
void mend(Surface& surface);

}  // namespace murk
