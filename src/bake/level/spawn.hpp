#pragma once

#include "asset/settings.hpp"

namespace murk {

/// Somewhere sensible to start among `solid` triangles: roomy, walkable ground within the level,
/// facing the longest view. `backs_show` allows the inside of a shell whose faces point outwards.
Placement choose_spawn(const std::vector<Triangle>& solid, const PlayerSettings& player,
                       bool backs_show);

}  // namespace murk
