#pragma once

#include "bake/level/flatten.hpp"

namespace murk {

/// Shares the scenery and billboards among cubic cells, each triangle whole to the cell that holds
/// its centre. Fills in the chunks, and the level's list of their bounds.
void make_chunks(const FlatLevel& flat, float chunk_size, BakedLevel& baked);

}  // namespace murk
