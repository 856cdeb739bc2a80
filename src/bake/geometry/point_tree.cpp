#include "bake/geometry/point_tree.hpp"

#include <algorithm>

namespace murk {
namespace {

constexpr std::uint32_t points_in_a_leaf = 8;

/// For a segment whose own box is known to overlap `box`.
bool line_meets(Vec3 from, Vec3 along, const Aabb& box) {
    const Vec3 half = box.size() * 0.5f, reach = glm::abs(along);
    const Vec3 apart = glm::abs(glm::cross(along, box.centre() - from));
    return apart.x <= half.y * reach.z + half.z * reach.y &&
           apart.y <= half.x * reach.z + half.z * reach.x &&
           apart.z <= half.x * reach.y + half.y * reach.x;
}

}  // namespace

PointTree::PointTree(const std::vector<Vec3>& points) {
    for (const Vec3& point : points) entries_.push_back({point, std::uint32_t(entries_.size())});
    add_node(0, std::uint32_t(entries_.size()));
}

void PointTree::add_node(std::uint32_t first, std::uint32_t last) {
    Aabb bounds;
    for (std::uint32_t i = first; i < last; ++i) bounds.add(entries_[i].position);
    const std::size_t node = nodes_.size();
    nodes_.push_back({bounds, first, last});
    if (last - first > points_in_a_leaf) {
        const Vec3 size = bounds.size();
        const int axis = size.x >= size.y && size.x >= size.z ? 0 : (size.y >= size.z ? 1 : 2);
        const std::uint32_t middle = first + (last - first) / 2;
        std::nth_element(
            entries_.begin() + first, entries_.begin() + middle, entries_.begin() + last,
            [&](const Entry& a, const Entry& b) { return a.position[axis] < b.position[axis]; });
        add_node(first, middle);
        add_node(middle, last);
    }
    nodes_[node].after = std::uint32_t(nodes_.size());
}

std::vector<std::uint32_t> PointTree::between(Vec3 a, Vec3 b, float tolerance) const {
    const Vec3 margin{tolerance * 2};
    const Aabb reach = Aabb{glm::min(a, b), glm::max(a, b)}.grown(margin);
    const double length = glm::distance(glm::dvec3{a}, glm::dvec3{b});
    const glm::dvec3 direction = (glm::dvec3{b} - glm::dvec3{a}) / length;

    std::vector<std::pair<double, std::uint32_t>> found;
    for (std::size_t n = 0; n < nodes_.size();) {
        const Node& node = nodes_[n];
        const bool near =
            node.bounds.overlaps(reach) && line_meets(a, b - a, node.bounds.grown(margin));
        n = near ? n + 1 : node.after;
        if (!near || node.last - node.first > points_in_a_leaf) continue;
        for (std::uint32_t i = node.first; i < node.last; ++i) {
            if (!reach.contains(entries_[i].position)) continue;
            const glm::dvec3 offset = glm::dvec3{entries_[i].position} - glm::dvec3{a};
            const double along = glm::dot(offset, direction);
            if (along > tolerance && along < length - tolerance &&
                glm::length(offset - direction * along) <= tolerance) {
                found.emplace_back(along, entries_[i].index);
            }
        }
    }
    std::ranges::sort(found);
    std::vector<std::uint32_t> ordered;
    ordered.reserve(found.size());
    for (const auto& [along, index] : found) ordered.push_back(index);
    return ordered;
}

}  // namespace murk
