#pragma once

#include "probe/explored.hpp"
#include "render/renderer.hpp"

namespace murk::probing {

/// One sheet with each level seen from above, Blender's +Y at the top. Findings are numbered
/// from 1.
Picture draw_probe_map(const std::vector<Explored>& levels, const std::vector<Finding>& findings);

}  // namespace murk::probing
