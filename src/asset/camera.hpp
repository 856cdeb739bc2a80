#pragma once

#include <string>

#include "asset/plate.hpp"

namespace murk {

/// A camera that the maker placed.
struct Camera {
    std::string name;
    Placement eye;       // looks along its -Z
    Mat4 projection{1};  // OpenGL's, for the 4:3 picture
    Ref<Plate> plate;    // with none, the level is drawn live
    PlateVariants variants;

    [[nodiscard]] Mat4 view_projection() const { return projection * glm::inverse(eye.matrix()); }
};

/// Where a camera is live.
struct Zone {
    std::uint32_t camera = 0;  // into Level::cameras
    Placement placement;
    Aabb box;  // relative to `placement`
};

}  // namespace murk
