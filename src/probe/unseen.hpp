#pragma once

#include "probe/explored.hpp"
#include "probe/finding.hpp"

namespace murk::probing {

/// Floor of a fixed-camera room on which the player is not shown, or which the zones leave out.
std::vector<Finding> find_unseen(Explored& level);

}  // namespace murk::probing
