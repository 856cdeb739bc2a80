// Drawn geometry while it is being mended, split and lit.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/math.hpp"

namespace murk {

struct Corner {
    glm::dvec2 uv;            // doubles, as a huge face may repeat its texture a million times
    std::uint32_t point = 0;  // into Surface::points
    Vec3 normal;
    Vec3 paint;     // the console's colour, 0..255
    Vec3 light{1};  // multiplies the paint
};

enum class Shading : std::uint8_t {
    None,
    Front,
    BothSides,  // leaves and glass, which light shines through
    AllRound,   // billboards, which face no one way
};

struct Face {
    std::array<Corner, 3> corners;
    Vec3 normal;
    std::uint32_t material = 0;
    std::uint32_t object = 0;  // the same for all faces of one placed mesh
    Shading shading = Shading::None;
    bool casts_shadow = false;
    bool detailed = false;  // worth splitting to follow the light

    /// Corners count round and round.
    [[nodiscard]] std::uint32_t point(int corner) const { return corners[corner % 3].point; }
    [[nodiscard]] bool collapsed() const {
        return point(0) == point(1) || point(1) == point(2) || point(2) == point(0);
    }
};

/// Faces that share a point are joined there, whatever their materials and normals.
struct Surface {
    std::vector<Vec3> points;
    std::vector<Face> faces;

    [[nodiscard]] Triangle triangle(const Face& face) const {
        return {points[face.point(0)], points[face.point(1)], points[face.point(2)]};
    }
};

inline float area_of(const Triangle& triangle) {
    return glm::length(triangle.cross()) / 2;
}

inline float largest_of(Vec3 v) {
    return glm::max(v.x, glm::max(v.y, v.z));
}

}  // namespace murk
