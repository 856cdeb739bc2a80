// A bounding volume hierarchy with four children to a node and four triangles to a leaf.
#pragma once

#include <span>
#include <vector>

#include "core/simd.hpp"

namespace murk {

/// Four points, as their four x, four y and four z.
using Points4 = std::array<simd::Floats, 3>;

inline Vec3 point_in(const Points4& points, int lane) {
    return {points[0][lane], points[1][lane], points[2][lane]};
}

struct Bvh {
    /// Set in a child's number when it counts leaves rather than nodes.
    static constexpr std::uint32_t leaf_bit = 1u << 31;
    /// No input makes a deeper tree, so a walk needs only a fixed stack.
    static constexpr int max_depth = 48;
    static constexpr int stack_size = 3 * max_depth + 1;

    struct Node {
        std::array<Points4, 2> corners;  // lowest, highest; inside out where there is no child
        std::array<std::uint32_t, 4> children;
    };
    struct Leaf {
        Points4 a, b, c;
        std::array<std::uint32_t, 4> indices;
        unsigned lanes;  // a bit for each place in use
    };

    std::vector<Node> nodes;  // the root is first, and always there
    std::vector<Leaf> leaves;
    Aabb bounds;
};

/// Leaves out triangles that have no area or a corner that is not finite.
Bvh build_bvh(std::span<const Triangle> triangles);

}  // namespace murk
