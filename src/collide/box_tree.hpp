#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/math.hpp"

namespace murk {

/// Finds, among boxes that never change, the few that are in some region.
class BoxTree {
public:
    BoxTree() = default;
    explicit BoxTree(std::span<const Aabb> boxes);

    /// Calls `visit(index)` for each box that `wanted` accepts, in an order that depends only on
    /// the boxes. `wanted` must also accept any box that holds one of those. Allocates nothing.
    template <class Wanted, class Visit>
    void visit(const Wanted& wanted, Visit&& visit) const {
        for (std::uint32_t n = 0; n < nodes_.size();) {
            const Node& node = nodes_[n];
            const bool accepted = wanted(node.box);
            if (accepted && node.after == n + 1) visit(node.index);
            n = accepted ? n + 1 : node.after;
        }
    }

private:
    struct Node {
        Aabb box;
        std::uint32_t index = 0;  // of a leaf's box
        std::uint32_t after = 0;  // the node that follows all this one's descendants
    };

    void add_node(std::span<Node> leaves);

    std::vector<Node> nodes_;
};

}  // namespace murk
