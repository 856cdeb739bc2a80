// Paths and the probe need one level that serves however the flags are set.
#pragma once

#include "asset/level.hpp"

namespace murk {

struct ChunkSolid {
    std::uint32_t condition = always;
    Solid solid;
};

/// Returns the level at its most open. Of the chunks with a condition it keeps only the ground that
/// makes a new way, such as a bridge, and not walls or the tops of things that stand on a floor.
std::vector<ChunkSolid> most_open(std::vector<ChunkSolid> chunks, float slope_limit, float step);

}  // namespace murk
