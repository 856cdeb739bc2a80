#include "collide/box_tree.hpp"

#include <algorithm>

namespace murk {

BoxTree::BoxTree(std::span<const Aabb> boxes) {
    std::vector<Node> leaves;
    for (std::uint32_t i = 0; i < boxes.size(); ++i) {
        if (is_finite(boxes[i].centre())) leaves.push_back({boxes[i], i});
    }
    nodes_.reserve(2 * leaves.size());
    if (!leaves.empty()) add_node(leaves);
}

void BoxTree::add_node(std::span<Node> leaves) {
    const std::size_t node = nodes_.size();
    nodes_.push_back(leaves.front());
    if (leaves.size() > 1) {
        Aabb centres;
        for (const Node& leaf : leaves) {
            nodes_[node].box.add(leaf.box);
            centres.add(leaf.box.centre());
        }
        const Vec3 size = centres.size();
        const int axis = size.x >= size.y && size.x >= size.z ? 0 : (size.y >= size.z ? 1 : 2);
        const std::size_t half = leaves.size() / 2;
        // With no ties, every standard library makes the same halves.
        std::ranges::nth_element(leaves, leaves.begin() + std::ptrdiff_t(half), {},
                                 [axis](const Node& leaf) {
                                     return std::pair{leaf.box.centre()[axis], leaf.index};
                                 });
        add_node(leaves.first(half));
        add_node(leaves.subspan(half));
    }
    nodes_[node].after = static_cast<std::uint32_t>(nodes_.size());
}

}  // namespace murk
