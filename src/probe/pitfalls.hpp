// Holes and traps.
#pragma once

#include "probe/explored.hpp"
#include "probe/finding.hpp"

namespace murk::probing {

std::vector<Finding> find_holes(const Explored& level);
std::vector<Finding> find_traps(const Explored& level);

}  // namespace murk::probing
