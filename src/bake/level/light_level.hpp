#pragma once

#include "bake/level/flatten.hpp"

namespace murk {

/// Leaves the level's light white if all of it is painted and it has no lights.
void choose_lights(const Layout& layout, const FlatLevel& flat, const BakeSettings& settings,
                   Level& level, Problems& problems);

/// Mends every surface, splits long edges and those that the light needs, and lights the vertices.
void split_and_light(FlatLevel& flat, const Level& level, const LevelContext& context,
                     const std::string& file, Problems& problems);

}  // namespace murk
