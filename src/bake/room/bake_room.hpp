#pragma once

#include "asset/level.hpp"
#include "core/problem.hpp"
#include "import/source_scene.hpp"

namespace murk {

/// A zone as it was marked up.
struct MarkedZone {
    std::string camera;
    Place place;
    Placement placement;
    Aabb box;
};

/// Gives the level the scene's cameras, with plates of `picture_size`, and its zones.
void bake_room(const SourceScene& scene, const std::vector<MarkedZone>& zones, IVec2 picture_size,
               Aspect aspect, Level& level, Problems& problems);

/// True of a room that is seen only through its plates.
bool is_wholly_plated(const Level& level);

}  // namespace murk
