#pragma once

#include "asset/camera.hpp"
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

/// Gives the level the scene's cameras, with plates of `picture_size`, and its zones. It adds
/// the flags of their variants to the level's conditions.
void bake_room(const SourceScene& scene, const std::vector<MarkedZone>& zones, IVec2 picture_size,
               Aspect aspect, Level& level, Problems& problems);

/// True of a room that is seen only through its plates.
bool is_wholly_plated(const Level& level);

/// The plate at `size` pixels. The source's width fills `columns` by 240; what is too tall is
/// cropped evenly, and what falls short leaves black bars. `source` must have a picture.
Plate fit_plate(const SourcePlate& source, IVec2 size, double columns = standard_columns);

/// Sets how far each pixel's depth gives way, from its slope. `projection` spans the plate's
/// height.
void add_allowance(Plate& plate, const Mat4& projection);

/// Named after their objects, with any scale taken out.
std::vector<Camera> scene_cameras(const SourceScene& scene);

}  // namespace murk
