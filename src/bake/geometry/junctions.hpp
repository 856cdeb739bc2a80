#pragma once

#include "bake/geometry/point_tree.hpp"
#include "bake/geometry/splitter.hpp"

namespace murk {

/// Splits each edge at the points within `tolerance` of it, which may leave faces collapsed. The
/// splitter and the tree are of `surface`.
void split_junctions(const Surface& surface, Splitter& splitter, const PointTree& tree,
                     float tolerance);

}  // namespace murk
