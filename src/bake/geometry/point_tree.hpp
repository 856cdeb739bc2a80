#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/math.hpp"

namespace murk {

/// Finds the points that lie on a line, however long it is and however unevenly they are spread.
class PointTree {
public:
    struct Line {
        Vec3 a, b;
        float tolerance = 0;
        /// The points within `tolerance` of it and further than that from its ends, from `a` to
        /// `b`.
        std::vector<std::uint32_t> stops;
    };

    PointTree() = default;
    explicit PointTree(const std::vector<Vec3>& points);

    /// Lines that are near one another share one search of the tree.
    void find_stops(std::span<Line> lines) const;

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

    /// False for a leaf.
    bool divide(std::uint32_t node);
    void divide_fully(std::uint32_t node);
    /// Calls `visit(entry)` in each leaf that `wanted(bounds)` leads to, until it returns false.
    template <class Wanted, class Visit>
    bool search(const Wanted& wanted, const Visit& visit) const;

    std::vector<Entry> entries_;
    std::vector<Node> nodes_;  // every leaf is equally deep
};

}  // namespace murk
