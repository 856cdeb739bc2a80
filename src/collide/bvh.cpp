#include "collide/bvh.hpp"

#include <algorithm>
#include <tuple>

namespace murk {
namespace {

void set_point(Points4& points, int lane, Vec3 point) {
    for (int axis = 0; axis < 3; ++axis) points[axis][lane] = point[axis];
}

constexpr int bin_count = 12;
constexpr std::size_t leaf_size = 4;
// Below this depth every split is in half, which ends any 2^31 triangles within 16 more levels.
constexpr int halving_depth = Bvh::max_depth - 17;

/// One box, with x, y and z in the first three lanes.
struct WideBox {
    simd::Floats min = simd::floats(infinity);
    simd::Floats max = simd::floats(-infinity);

    void add(const WideBox& box) {
        min = simd::min(min, box.min);
        max = simd::max(max, box.max);
    }
    [[nodiscard]] simd::Floats centre() const { return min * 0.5f + max * 0.5f; }
    [[nodiscard]] float half_area() const {
        const simd::Floats size = max - min;
        return size[0] * size[1] + size[1] * size[2] + size[2] * size[0];
    }
};

struct BuildItem {
    WideBox box;
    std::uint32_t index;
};

struct BuildGroup {
    std::span<BuildItem> items;
    WideBox box;
};

using GroupPair = std::pair<BuildGroup, BuildGroup>;

BuildGroup group_of(std::span<BuildItem> items) {
    BuildGroup group{items, {}};
    for (const BuildItem& item : items) group.box.add(item.box);
    return group;
}

/// Sorts centres into bins along all three axes at once.
struct Binning {
    simd::Floats origin, scale;

    explicit Binning(std::span<const BuildItem> items) {
        WideBox centres;
        for (const BuildItem& item : items) centres.add({item.box.centre(), item.box.centre()});
        origin = centres.min;
        scale =
            simd::floats(bin_count) / simd::max(centres.max - centres.min, simd::floats(1e-20f));
    }
    [[nodiscard]] simd::Ints bins_of(const BuildItem& item) const {
        const simd::Floats place = (item.box.centre() - origin) * scale;
        return simd::truncate(simd::min(place, simd::floats(bin_count - 1)));
    }
};

struct Bin {
    WideBox box;
    std::uint32_t count = 0;

    void add(const Bin& bin) {
        box.add(bin.box);
        count += bin.count;
    }
    /// The surface area heuristic, counting whole leaves because a part-filled one costs the same.
    [[nodiscard]] float cost() const {
        const std::size_t leaves = (count + leaf_size - 1) / leaf_size;
        return box.half_area() * static_cast<float>(leaves);
    }
};

struct BinCut {
    float cost = infinity;
    int axis = 0;
    int first_right_bin = 0;
    WideBox left, right;
};

void improve_cut(BinCut& best, const std::array<Bin, bin_count>& bins, int axis) {
    std::array<Bin, bin_count> from = bins;
    for (int bin = bin_count - 2; bin > 0; --bin) from[bin].add(from[bin + 1]);
    Bin left;
    for (int bin = 1; bin < bin_count && from[bin].count > 0; ++bin) {
        if (bins[bin - 1].count == 0) continue;
        left.add(bins[bin - 1]);
        const float cost = left.cost() + from[bin].cost();
        if (cost < best.cost) best = {cost, axis, bin, left.box, from[bin].box};
    }
}

GroupPair split_in_half(const BuildGroup& group) {
    const std::size_t half = group.items.size() / 2;
    return {group_of(group.items.first(half)), group_of(group.items.subspan(half))};
}

GroupPair split_by_area(const BuildGroup& group) {
    const Binning binning{group.items};
    std::array<std::array<Bin, bin_count>, 3> bins;
    for (const BuildItem& item : group.items) {
        const simd::Ints places = binning.bins_of(item);
        for (int axis = 0; axis < 3; ++axis) bins[axis][places[axis]].add({item.box, 1});
    }
    BinCut cut;
    for (int axis = 0; axis < 3; ++axis) improve_cut(cut, bins[axis], axis);
    if (cut.cost == infinity) return split_in_half(group);

    const auto is_left = [&](const BuildItem& item) {
        return binning.bins_of(item)[cut.axis] < cut.first_right_bin;
    };
    // std::partition leaves the order to the library, and the order decides between equal hits.
    auto middle = group.items.begin();
    for (auto end = group.items.end();; std::iter_swap(middle++, --end)) {
        while (middle != end && is_left(*middle)) ++middle;
        while (middle != end && !is_left(end[-1])) --end;
        if (middle == end) break;
    }
    return {{{group.items.begin(), middle}, cut.left}, {{middle, group.items.end()}, cut.right}};
}

/// Splits the largest part until there are four. Parts that are not needed stay empty.
std::array<BuildGroup, 4> quarter(const BuildGroup& whole, int depth) {
    const bool halving = depth >= halving_depth;
    const auto size_of = [halving](const BuildGroup& part) {
        return halving ? static_cast<float>(part.items.size()) : part.box.half_area();
    };
    std::array<BuildGroup, 4> parts{whole};
    for (std::size_t count = 1; count < parts.size(); ++count) {
        BuildGroup* largest = nullptr;
        for (BuildGroup& part : parts) {
            if (part.items.size() <= leaf_size) continue;
            if (!largest || size_of(part) > size_of(*largest)) largest = &part;
        }
        if (!largest) break;
        std::tie(*largest, parts[count]) =
            halving ? split_in_half(*largest) : split_by_area(*largest);
    }
    return parts;
}

/// A few units in the last place larger, so that a ray along a side of the box is inside it.
Aabb padded(const WideBox& box) {
    const Vec3 min{box.min[0], box.min[1], box.min[2]};
    const Vec3 max{box.max[0], box.max[1], box.max[2]};
    return Aabb{min, max}.grown(glm::max(glm::abs(min), glm::abs(max)) * 3e-7f + 1e-6f);
}

struct BvhBuilder {
    std::span<const Triangle> triangles;
    Bvh bvh;

    std::uint32_t add_leaf(std::span<const BuildItem> items) {
        Bvh::Leaf& leaf = bvh.leaves.emplace_back();
        leaf.lanes = (1u << items.size()) - 1;
        for (int lane = 0; lane < static_cast<int>(items.size()); ++lane) {
            const Triangle& triangle = triangles[items[lane].index];
            set_point(leaf.a, lane, triangle.a);
            set_point(leaf.b, lane, triangle.b);
            set_point(leaf.c, lane, triangle.c);
            leaf.indices[lane] = items[lane].index;
        }
        return static_cast<std::uint32_t>(bvh.leaves.size() - 1) | Bvh::leaf_bit;
    }

    std::uint32_t add_node(const BuildGroup& group, int depth) {
        const auto number = static_cast<std::uint32_t>(bvh.nodes.size());
        bvh.nodes.emplace_back();
        const std::array<BuildGroup, 4> parts = quarter(group, depth);
        Bvh::Node node{};
        for (int lane = 0; lane < 4; ++lane) {
            const BuildGroup& part = parts[lane];
            const Aabb box = part.items.empty() ? Aabb{} : padded(part.box);
            set_point(node.corners[0], lane, box.min);
            set_point(node.corners[1], lane, box.max);
            if (part.items.empty()) continue;
            node.children[lane] =
                part.items.size() <= leaf_size ? add_leaf(part.items) : add_node(part, depth + 1);
        }
        bvh.nodes[number] = node;
        return number;
    }
};

bool has_area(const Triangle& triangle) {
    const Vec3 cross = triangle.cross();
    return is_finite(cross) && cross != Vec3{0};
}

}  // namespace

Bvh build_bvh(std::span<const Triangle> triangles) {
    BvhBuilder builder{triangles, {}};
    std::vector<BuildItem> items;
    items.reserve(triangles.size());
    for (std::uint32_t index = 0; index < triangles.size(); ++index) {
        if (!has_area(triangles[index])) continue;
        const auto [min, max] = triangles[index].bounds();
        builder.bvh.bounds.add(Aabb{min, max});
        items.push_back(
            {{simd::Floats{min.x, min.y, min.z, 0}, simd::Floats{max.x, max.y, max.z, 0}}, index});
    }
    builder.bvh.leaves.reserve(items.size() / 3 + 1);
    builder.bvh.nodes.reserve(items.size() / 6 + 1);
    builder.add_node(group_of(items), 0);
    return std::move(builder.bvh);
}

}  // namespace murk
