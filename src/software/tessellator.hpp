// Subdivides a triangle as near.tesc.glsl asks a GPU to. The points are those of OpenGL's
// `equal_spacing`. They are joined as Direct3D specifies, which drivers follow in OpenGL too.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/math.hpp"

namespace murk::software {

struct Subdivision {
    std::array<int, 3> edges{1, 1, 1};  // pieces from a to b, b to c and c to a
    int inner = 1;                      // no less than any of those
};

/// The corners are offsets from the eye. An edge's count depends on that edge alone.
Subdivision subdivision_for(const Triangle& triangle, float warp);

class Tessellator {
public:
    static constexpr int most_pieces = 24, most_points = most_pieces * most_pieces;

    Tessellator();

    std::vector<Vec3> points;  // weights of the corners a, b and c
    std::vector<std::array<std::uint16_t, 3>> triangles;

    /// `inner` must be more than 1.
    void tessellate(const Subdivision& subdivision);

private:
    /// A closed loop of points.
    struct Ring {
        int first = 0;
        int count = 0;

        [[nodiscard]] std::uint16_t operator[](int i) const {
            return static_cast<std::uint16_t>(first + (i < count ? i : 0));
        }
    };

    Ring add_ring(const std::array<int, 3>& edges, float inset);
    void join(Ring outer, const std::array<int, 3>& edges, Ring inner, int inner_edge);
};

}  // namespace murk::software
