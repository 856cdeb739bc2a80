// Drawn geometry while it is being mended, split and lit.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "asset/mesh.hpp"
#include "bake/geometry/bulk.hpp"
#include "core/math.hpp"

namespace murk {

/// How faces look at a point.
struct Corner {
    glm::dvec2 uv;  // doubles, as a huge face may repeat its texture a million times
    Vec3 normal;    // zero for that of each face
    Vec3 paint;     // the console's colour, 0..255
};

enum class Shading : std::uint8_t {
    None,
    Front,
    BothSides,  // leaves and glass, which light shines through
    AllRound,   // billboards, which face no one way
};

struct Face {
    std::array<std::uint32_t, 3> points{};   // into Surface::points
    std::array<std::uint32_t, 3> corners{};  // into Surface::corners
    Vec3 normal;
    std::uint32_t material = 0;
    std::uint32_t object = 0;     // the same for all faces of one placed mesh
    std::uint16_t condition = 0;  // into Level::conditions
    Shading shading = Shading::None;
    bool casts_shadow = false;
    bool detailed = false;  // worth splitting to follow the light
    bool is_back = false;   // a turned copy of a modelled face

    /// Corners count round and round.
    [[nodiscard]] std::uint32_t point(int corner) const { return points[corner % 3]; }
    [[nodiscard]] bool collapsed() const {
        return point(0) == point(1) || point(1) == point(2) || point(2) == point(0);
    }
};

/// The linear light at a point that lamps with a condition reach.
struct SwitchedLight {
    Vec3 steady;
    std::vector<LightTerm> terms;
};

/// Faces that share a point are joined there, whatever their materials and normals.
struct Surface {
    std::vector<Vec3> points;
    Bulk<Corner> corners;  // those that no face has may be unfilled
    Bulk<Face> faces;
    /// What multiplies the paint at each corner of each face. Empty until the faces are final and
    /// lit.
    std::vector<std::array<Vec3, 3>> light;
    /// The parts of that light, or null where it never changes. Faces past its end have none.
    std::vector<std::array<Ref<SwitchedLight>, 3>> switched;

    [[nodiscard]] Triangle triangle(const Face& face) const {
        return {points[face.point(0)], points[face.point(1)], points[face.point(2)]};
    }
    /// With its normal filled in.
    [[nodiscard]] Corner corner(const Face& face, int index) const {
        Corner found = corners[face.corners[index]];
        if (found.normal == Vec3{0}) found.normal = face.normal;
        return found;
    }
    std::uint32_t add_corner(const Corner& added) {
        corners.push_back(added);
        return std::uint32_t(corners.size() - 1);
    }
    /// The face as seen from behind. This adds its corners, but not the face.
    Face turned_over(Face face) {
        for (int i = 0; i < 3; ++i) {
            Corner turned = corner(face, i);
            turned.normal = -turned.normal;
            face.corners[i] = add_corner(turned);
        }
        std::swap(face.points[1], face.points[2]);
        std::swap(face.corners[1], face.corners[2]);
        face.normal = -face.normal;
        face.is_back = true;
        return face;
    }
    [[nodiscard]] Aabb bounds() const {
        Aabb box;
        for (const Vec3& point : points) box.add(point);
        return box;
    }
};

inline float area_of(const Triangle& triangle) {
    return glm::length(triangle.cross()) / 2;
}

}  // namespace murk
