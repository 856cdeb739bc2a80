#include "bake/geometry/point_tree.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "bake/geometry/blocks.hpp"
#include "core/simd.hpp"

namespace murk {
namespace {

constexpr std::uint32_t points_in_a_leaf = 16;

/// For a segment whose own box is known to overlap `box`.
bool line_meets(Vec3 from, Vec3 along, const Aabb& box) {
    const Vec3 half = box.size() * 0.5f, reach = glm::abs(along);
    const Vec3 apart = glm::abs(glm::cross(along, box.centre() - from));
    return apart.x <= half.y * reach.z + half.z * reach.y &&
           apart.y <= half.x * reach.z + half.z * reach.x &&
           apart.z <= half.x * reach.y + half.y * reach.x;
}

Aabb reach_of(const PointTree::Line& line) {
    return Aabb{glm::min(line.a, line.b), glm::max(line.a, line.b)}.grown(Vec3{line.tolerance * 2});
}

/// The points found so far on one line.
class Stops {
public:
    explicit Stops(PointTree::Line& line) : line_(line) {}

    void consider(Vec3 point, std::uint32_t index) {
        if (point != line_.a && point != line_.b) measure(point, index);
    }

    void finish() {
        if (found_.empty()) return;
        std::ranges::sort(found_);
        for (const auto& [along, index] : found_) line_.stops.push_back(index);
    }

private:
    void measure(Vec3 point, std::uint32_t index) {
        const glm::dvec3 span = glm::dvec3{line_.b} - glm::dvec3{line_.a};
        const glm::dvec3 offset = glm::dvec3{point} - glm::dvec3{line_.a};
        const double tolerance = line_.tolerance;
        // Nearly all are so far off that no root need be taken.
        const glm::dvec3 aside = glm::cross(span, offset);
        if (glm::dot(aside, aside) > 4 * tolerance * tolerance * glm::dot(span, span)) return;

        const double length = glm::length(span);
        const glm::dvec3 direction = span / length;
        const double along = glm::dot(offset, direction);
        if (along > tolerance && along < length - tolerance &&
            glm::length(offset - direction * along) <= tolerance) {
            found_.emplace_back(along, index);
        }
    }

    PointTree::Line& line_;
    std::vector<std::pair<double, std::uint32_t>> found_;
};

/// Compares all three axes at once, with no branch to guess.
class QuickBox {
public:
    explicit QuickBox(const Aabb& box) : min_(widened(box.min)), max_(widened(box.max)) {}

    [[nodiscard]] bool overlaps(Vec3 low, Vec3 high) const {
        return simd::bits_of((widened(low) <= max_) & (widened(high) >= min_)) == 15;
    }

private:
    static simd::Floats widened(Vec3 v) { return simd::Floats{v.x, v.y, v.z, 0}; }

    simd::Floats min_, max_;
};

/// A few points, held so that four are compared with a box at once.
class NearPoints {
public:
    /// False if it is full.
    bool add_if(bool wanted, Vec3 point, std::uint32_t index) {
        for (int axis = 0; axis < 3; ++axis) axes_[axis][count_] = point[axis];
        indices_[count_] = index;
        count_ += wanted ? 1 : 0;
        return count_ <= most;
    }

    /// Call after the last `add_if`.
    void close() {
        for (auto& axis : axes_) std::fill_n(&axis[count_], 3, infinity);
    }

    void offer(const Aabb& box, Stops& stops) const {
        constexpr int row = 32;  // the bits of `lanes`
        for (int first = 0; first < count_; first += row) {
            unsigned lanes = 0;
            for (int i = first; i < std::min(first + row, count_); i += 4) {
                const simd::Floats x = four(0, i), y = four(1, i), z = four(2, i);
                lanes |= simd::bits_of((x >= box.min.x) & (x <= box.max.x) & (y >= box.min.y) &
                                       (y <= box.max.y) & (z >= box.min.z) & (z <= box.max.z))
                         << (i - first);
            }
            while (lanes) {
                const int i = first + simd::take_lane(lanes);
                stops.consider({axes_[0][i], axes_[1][i], axes_[2][i]}, indices_[i]);
            }
        }
    }

private:
    [[nodiscard]] simd::Floats four(int axis, int first) const {
        return simd::load<simd::Floats>(&axes_[axis][first]);
    }

    static constexpr int most = 192, room = most + 4;
    std::array<std::array<float, room>, 3> axes_;
    std::array<std::uint32_t, room> indices_;
    int count_ = 0;
};

}  // namespace

PointTree::PointTree(const std::vector<Vec3>& points) {
    entries_.reserve(points.size());
    for (const Vec3& point : points) entries_.push_back({point, std::uint32_t(entries_.size())});
    std::uint32_t leaves = 1;
    while (points.size() > std::size_t{leaves} * points_in_a_leaf) leaves *= 2;
    nodes_.resize(2 * leaves - 1);
    nodes_[0] = {{}, 0, std::uint32_t(points.size()), std::uint32_t(nodes_.size())};

    constexpr std::size_t enough_to_share = 64;
    std::vector<std::uint32_t> row{0};
    while (row.size() < enough_to_share && points.size() / row.size() > quick_block) {
        parallel_for(row.size(), [&](std::size_t i) { divide(row[i]); });
        for (const std::uint32_t node : std::exchange(row, {}))
            row.insert(row.end(), {node + 1, nodes_[node + 1].after});
    }
    parallel_for(row.size(), [&](std::size_t i) { divide_fully(row[i]); });
}

bool PointTree::divide(std::uint32_t node) {
    const auto [unknown, first, last, after] = nodes_[node];
    Aabb bounds;
    for (std::uint32_t i = first; i < last; ++i) bounds.add(entries_[i].position);
    nodes_[node].bounds = bounds;
    if (after == node + 1) return false;

    const Vec3 size = bounds.size();
    const float Vec3::*axis =
        size.x >= size.y && size.x >= size.z ? &Vec3::x : (size.y >= size.z ? &Vec3::y : &Vec3::z);
    const std::uint32_t middle = first + (last - first) / 2, second = (node + 1 + after) / 2;
    std::nth_element(
        entries_.begin() + first, entries_.begin() + middle, entries_.begin() + last,
        [axis](const Entry& a, const Entry& b) { return a.position.*axis < b.position.*axis; });
    nodes_[node + 1] = {{}, first, middle, second};
    nodes_[second] = {{}, middle, last, after};
    return true;
}

void PointTree::divide_fully(std::uint32_t node) {
    if (!divide(node)) return;
    divide_fully(node + 1);
    divide_fully(nodes_[node + 1].after);
}

template <class Wanted, class Visit>
bool PointTree::search(const Wanted& wanted, const Visit& visit) const {
    for (std::size_t n = 0; n < nodes_.size();) {
        const Node& node = nodes_[n];
        const bool near = wanted(node.bounds);
        for (std::uint32_t i = node.first; near && node.after == n + 1 && i < node.last; ++i) {
            if (!visit(entries_[i])) return false;
        }
        n = near ? n + 1 : node.after;
    }
    return true;
}

void PointTree::find_stops(std::span<Line> lines) const {
    Aabb shared;
    for (const Line& line : lines) shared.add(reach_of(line));
    NearPoints near;
    const QuickBox around{shared};
    const bool few =
        search([&](const Aabb& bounds) { return around.overlaps(bounds.min, bounds.max); },
               [&](const Entry& entry) {
                   return near.add_if(around.overlaps(entry.position, entry.position),
                                      entry.position, entry.index);
               });
    near.close();
    for (Line& line : lines) {
        const Aabb reach = reach_of(line);
        const auto is_met = [&](const Aabb& bounds) {
            return bounds.overlaps(reach) &&
                   line_meets(line.a, line.b - line.a, bounds.grown(Vec3{line.tolerance * 2}));
        };
        Stops stops{line};
        if (few) {
            near.offer(reach, stops);
        } else {
            search(is_met, [&](const Entry& entry) {
                if (reach.contains(entry.position)) stops.consider(entry.position, entry.index);
                return true;
            });
        }
        stops.finish();
    }
}

}  // namespace murk
