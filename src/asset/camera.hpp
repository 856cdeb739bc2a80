#pragma once

#include <string>

#include "core/math.hpp"

namespace murk {

/// A camera that the maker placed.
struct Camera {
    std::string name;
    Placement eye;       // looks along its -Z
    Mat4 projection{1};  // OpenGL's, for the 4:3 picture

    [[nodiscard]] Mat4 view_projection() const { return projection * glm::inverse(eye.matrix()); }
};

}  // namespace murk
