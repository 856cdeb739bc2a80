#pragma once

#include <cstdint>
#include <vector>

#include "core/math.hpp"

namespace murk {

/// Finds the points that lie on a line, however long it is and however unevenly they are spread.
class PointTree {
public:
    explicit PointTree(const std::vector<Vec3>& points);

    /// Those within `tolerance` of the line and further than that from its ends, from `a` to `b`.
    [[nodiscard]] std::vector<std::uint32_t> between(Vec3 a, Vec3 b, float tolerance) const;

private:
    struct Entry {
        Vec3 position;
        std::uint32_t index = 0;
    };
    struct Node {
        Aabb bounds;
        std::uint32_t first = 0, last = 0;  // of the entries
        std::uint32_t after = 0;            // the node that follows all this one's descendants
    };

    void add_node(std::uint32_t first, std::uint32_t last);

    std::vector<Entry> entries_;
    std::vector<Node> nodes_;
};

}  // namespace murk
