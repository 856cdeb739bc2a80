#pragma once

#include "bake/geometry/point_tree.hpp"
#include "bake/geometry/splitter.hpp"
#include "bake/geometry/surface.hpp"

namespace murk {

/// Welds points that nearly coincide, and splits each edge at the points that lie on it. Vertices
/// snap to whole pixels, so either fault would show as a crack.
void mend(Surface& surface);

/// Splits each edge at the points within `tolerance` of it, which may leave faces collapsed. The
/// splitter and the tree are of `surface`.
void split_junctions(const Surface& surface, Splitter& splitter, const PointTree& tree,
                     float tolerance);

}  // namespace murk
