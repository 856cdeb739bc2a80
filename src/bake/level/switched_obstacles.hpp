// A navigation mesh is baked for the level at its most open. These close it again as flags change.
#pragma once

#include "asset/level.hpp"
#include "asset/settings.hpp"

namespace murk {

/// Returns boxes round the sides of the chunks that have a condition, and over their ground.
std::vector<SwitchedObstacle> switched_obstacles(const std::vector<Chunk>& chunks,
                                                 const PlayerSettings& player);

}  // namespace murk
