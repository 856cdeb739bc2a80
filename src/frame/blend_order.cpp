#include "frame/blend_order.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "frame/vertex_between.hpp"

namespace murk {
namespace {

using simd::Floats;

constexpr std::uint32_t no_face = ~0U;

// Work is counted in comparisons of two extents. A frame that needs more than it is allowed holds a
// deep pile of layers, which is sorted by depth.
constexpr std::int64_t work_per_frame = 500'000, work_per_face = 200, work_per_pair = 10;

bool extents_overlap(Floats a, Floats b) {
    return !simd::any(a >= -Floats{b[2], b[3], b[0], b[1]});
}

/// The least and greatest of each lane, over the corners of one triangle as another locates them.
struct Range {
    Floats least, most;

    explicit Range(const std::array<Floats, 3>& corners)
        : least(simd::min(corners[0], simd::min(corners[1], corners[2]))),
          most(simd::max(corners[0], simd::max(corners[1], corners[2]))) {}

    [[nodiscard]] bool is_beside() const { return std::min({most[0], most[1], most[2]}) <= 0; }
    [[nodiscard]] bool crosses(float thickness) const {
        return least[3] < -thickness && most[3] > thickness;
    }
};

/// The least and greatest height of the part of a triangle that is inside all three edges. Both
/// are 0 if there is none.
Vec2 heights_where_inside(const std::array<Floats, 3>& corners) {
    // An edge adds one corner, or with rounding at most doubles them.
    std::array<Floats, 24> polygon, clipped;
    std::ranges::copy(corners, polygon.begin());
    int count = 3;
    Floats *points = polygon.data(), *kept = clipped.data();
    for (int side = 0; side < 3; ++side, std::swap(points, kept)) {
        const int before = std::exchange(count, 0);
        for (int i = 0; i < before; ++i) {
            const Floats from = points[i], to = points[i + 1 == before ? 0 : i + 1];
            if (from[side] > 0) kept[count++] = from;
            if ((from[side] > 0) != (to[side] > 0))
                kept[count++] = from + (to - from) * (from[side] / (from[side] - to[side]));
        }
    }
    Vec2 heights{count > 0 ? points[0][3] : 0};
    for (int i = 1; i < count; ++i)
        heights = {std::min(heights.x, points[i][3]), std::max(heights.y, points[i][3])};
    return heights;
}

}  // namespace

BlendOrder::BlendOrder() {
    // The number of particles wanders, and each new record should not cost an allocation.
    constexpr std::size_t faces = 2048;
    for (auto* list : {&faces_, &sorted_}) list->reserve(faces);
    shapes_.reserve(faces);
    extents_.reserve(faces);
    nodes_.reserve(faces);
    numbers_.reserve(faces);
    links_.reserve(4 * faces);
    groups_.reserve(256);
    queues_.reserve(32);
}

void BlendOrder::begin(const View& view) {
    eye_ = view.eye.position;
    forward_ = view.forward();
    offset_to_clip_ = view.offset_to_clip();
    parallel_ = view.projection[2].w == 0;
    // Far from the origin, floats hold a flat surface less well.
    thickness_ = 0.001f + glm::length(eye_) * 0x1p-21f;
    faces_.clear();
    groups_.clear();
}

void BlendOrder::add(const VisibleBatch& visible, TexelKinds texels,
                     std::span<const std::uint32_t> far, std::span<const std::uint32_t> near) {
    if (far.empty() && near.empty()) return;
    Group& group = groups_.emplace_back();
    group.hidden = visible.hidden;
    group.bounds = visible.batch->bounds;
    if (const Blend blend = visible.material->blend; blend != Blend::Average && !texels.unblended)
        group.sum = blend == Blend::Subtract ? Sum::Subtracts : Sum::Adds;
    group.first = static_cast<std::uint32_t>(faces_.size());
    for (const bool is_near : {false, true}) {
        const std::span<const std::uint32_t> list = is_near ? near : far;
        for (std::size_t i = 0; i < list.size(); i += 3)
            faces_.push_back(
                {{list[i], list[i + 1], list[i + 2]}, visible.material, is_near, visible.hidden});
    }
    group.end = static_cast<std::uint32_t>(faces_.size());
}

std::span<const BlendOrder::Face> BlendOrder::sort(std::vector<Vertex>& vertices) {
    if (any_order_is_right()) return faces_;
    shapes_.clear();
    extents_.clear();
    for (Group& group : groups_) measure(group, vertices);

    work_left_ = work_per_frame + work_per_face * std::ssize(faces_);
    compare_all(Goal::FindCuts);
    for (Group& group : groups_) {
        if (work_left_ > 0 && group.cut_count > 0 && group.cut_count <= most_cuts)
            cut(group, vertices);
    }
    nodes_.assign(faces_.size(), {no_face, 0, 0, no_face});
    links_.clear();
    compare_all(Goal::Link);

    sorted_.clear();
    if (work_left_ > 0) {
        sort_by_links();
    } else {
        sort_by_depth();
        for (const std::uint32_t face : numbers_) sorted_.push_back(faces_[face]);
    }
    return sorted_;
}

/// True if all that can be seen only adds or only subtracts, and nothing hidden could cut it.
bool BlendOrder::any_order_is_right() const {
    const auto first = std::ranges::find(groups_, false, &Group::hidden);
    if (first == groups_.end()) return true;
    std::int64_t work = 0;
    for (const Group& group : groups_) {
        if (group.commutes_with(*first)) continue;
        const auto meets = [&](const Group& seen) {
            return !seen.hidden && seen.bounds.overlaps(group.bounds);
        };
        work += std::ssize(groups_);
        if (!group.hidden || work > work_per_frame || std::ranges::any_of(groups_, meets))
            return false;
    }
    return true;
}

void BlendOrder::measure(const Face& face, const std::vector<Vertex>& vertices) {
    Shape shape{.in_front = true};
    auto& corners = shape.corners;
    Floats extent = Floats{} + infinity;
    for (int i = 0; i < 3; ++i) {
        corners[i] = vertices[face.indices[i]].position - eye_;
        const Vec4 clip = offset_to_clip_ * Vec4{corners[i], 1};
        shape.in_front &= clip.w > 1e-4f;
        // What reaches behind the eye may be anywhere in the picture.
        extent = shape.in_front
                     ? simd::min(extent, Floats{clip.x, clip.y, -clip.x, -clip.y} / clip.w)
                     : Floats{} - infinity;
    }
    Vec3 normal = Triangle{corners[0], corners[1], corners[2]}.cross();
    if (glm::dot(normal, parallel_ ? forward_ : corners[0]) > 0) {
        normal = -normal;
        std::swap(corners[1], corners[2]);
    }
    shape.area = glm::length(normal) / 2;

    const auto across = [&](int axis, int turn) {
        return Floats{corners[turn][axis], corners[(turn + 1) % 3][axis],
                      corners[(turn + 2) % 3][axis], corners[0][axis]};
    };
    std::array<Floats, 3> from, edge, sight;
    for (int axis = 0; axis < 3; ++axis) {
        from[axis] = across(axis, 0);
        edge[axis] = across(axis, 1) - from[axis];
        sight[axis] = parallel_ ? Floats{} + forward_[axis] : from[axis];
    }
    auto& [x, y, z, constant] = shape.planes;
    x = edge[1] * sight[2] - edge[2] * sight[1];
    y = edge[2] * sight[0] - edge[0] * sight[2];
    z = edge[0] * sight[1] - edge[1] * sight[0];
    normal = normalize_or(normal, {});
    x[3] = normal.x;
    y[3] = normal.y;
    z[3] = normal.z;
    constant = -(x * from[0] + y * from[1] + z * from[2]);
    // Neighbours that only share an edge must not seem to overlap.
    const Floats squared = x * x + y * y + z * z;
    for (int side = 0; side < 3; ++side)
        constant[side] -= std::sqrt(squared[side]) * thickness_ / 2;
    shapes_.push_back(shape);
    extents_.push_back(extent);
}

/// The group's faces must be the next that have no shape.
void BlendOrder::measure(Group& group, const std::vector<Vertex>& vertices) {
    group.largest = group.first;
    group.extent = Floats{} + infinity;
    for (std::uint32_t face = group.first; face < group.end; ++face) {
        measure(faces_[face], vertices);
        group.extent = simd::min(extents_[face], group.extent);
        if (shapes_[face].area > shapes_[group.largest].area) group.largest = face;
    }
    group.flat = std::all_of(shapes_.begin() + group.first, shapes_.end(), [&](const Shape& shape) {
        return lies_in(shapes_[group.largest].plane(), shape);
    });
}

inline std::array<Floats, 3> BlendOrder::Shape::locate(const Shape& other) const {
    const auto at = [&](const Vec3& p) {
        return planes[0] * p.x + planes[1] * p.y + planes[2] * p.z + planes[3];
    };
    return {at(other.corners[0]), at(other.corners[1]), at(other.corners[2])};
}

bool BlendOrder::lies_in(const Plane& plane, const Shape& shape) const {
    return std::ranges::all_of(shape.corners, [&](const Vec3& corner) {
        return std::abs(plane.height_of(corner)) <= thickness_ / 2;
    });
}

void BlendOrder::compare_all(Goal goal) {
    for (auto a = groups_.begin(); a != groups_.end() && work_left_ > 0; ++a) {
        work_left_ -= groups_.end() - a;
        for (auto b = a; b != groups_.end(); ++b) {
            if (a->commutes_with(*b) || !extents_overlap(a->extent, b->extent)) continue;
            if (goal == Goal::Link || a->bounds.overlaps(b->bounds)) compare(*a, *b, goal);
        }
    }
}

void BlendOrder::compare(Group& a, Group& b, Goal goal) {
    if (work_left_ <= 0 ||
        (a.flat && b.flat && lies_in(shapes_[a.largest].plane(), shapes_[b.largest])))
        return;
    const auto takes_part = [&](std::uint32_t face, const Group& other) {
        return extents_overlap(extents_[face], other.extent) &&
               (goal == Goal::Link || !other.flat ||
                Range{shapes_[other.largest].locate(shapes_[face])}.crosses(thickness_));
    };
    numbers_.clear();
    for (std::uint32_t j = b.first; j < b.end; ++j) {
        if (takes_part(j, a)) numbers_.push_back(j);
    }
    work_left_ -= (a.end - a.first) + (b.end - b.first);
    for (std::uint32_t i = a.first; i < a.end && work_left_ > 0 && !numbers_.empty(); ++i) {
        if (!takes_part(i, b)) continue;
        const Floats extent = extents_[i];
        const auto first = &a == &b ? std::ranges::upper_bound(numbers_, i) : numbers_.begin();
        work_left_ -= numbers_.end() - first;
        for (const std::uint32_t j : std::span{first, numbers_.end()}) {
            if (!extents_overlap(extent, extents_[j])) continue;
            work_left_ -= work_per_pair;
            if (goal == Goal::Link)
                link(i, j);
            else if (find_cut(a, shapes_[i], b, shapes_[j]))
                return;
        }
    }
}

/// True if the two groups can have no other cut to find.
bool BlendOrder::find_cut(Group& a, const Shape& of_a, Group& b, const Shape& of_b) const {
    const std::array corners = of_b.locate(of_a);
    if (const Range range{corners}; range.is_beside() || !range.crosses(thickness_)) return false;
    const Vec2 heights = heights_where_inside(corners);
    if (heights.x >= -thickness_ || heights.y <= thickness_) return false;

    // The less important one is cut, so that drifting mist does not change how a lake is drawn.
    const auto importance = [](const Group& group, const Shape& shape) {
        return std::tuple{group.sum == Sum::None, length_squared(group.bounds.size()), shape.area};
    };
    const bool cuts_a = importance(a, of_a) < importance(b, of_b);
    Group& group = cuts_a ? a : b;
    const Shape& cutter = cuts_a ? of_b : of_a;
    if (group.cut_count > most_cuts) return true;
    const auto holds_cutter = [&](const Plane& plane) { return lies_in(plane, cutter); };
    if (std::ranges::none_of(std::span{group.cuts}.first(group.cut_count), holds_cutter)) {
        if (group.cut_count < most_cuts) group.cuts[group.cut_count] = cutter.plane();
        ++group.cut_count;
    }
    return (cuts_a ? b : a).flat;
}

/// If one of the two faces covers part of the other, it must wait for it.
inline void BlendOrder::link(std::uint32_t i, std::uint32_t j) {
    const Shape &a = shapes_[i], &b = shapes_[j];
    const std::array corners = b.locate(a);
    const Range of_a{corners};
    if (of_a.is_beside()) return;
    const Range of_b{a.locate(b)};
    if (of_b.is_beside()) return;

    // Two triangles in front of the eye overlap unless one is beside an edge of the other.
    Vec2 heights{of_a.least[3], of_a.most[3]};
    if (!a.in_front || !b.in_front || (of_a.crosses(thickness_) && of_b.crosses(thickness_)))
        heights = heights_where_inside(corners);
    else if (of_a.crosses(thickness_))
        heights = {-of_b.most[3], -of_b.least[3]};
    if (!(heights.x < -thickness_ || heights.y > thickness_)) return;

    const auto [under, over] = heights.x + heights.y < 0 ? std::pair{i, j} : std::pair{j, i};
    links_.push_back({over, nodes_[under].first_link});
    nodes_[under].first_link = static_cast<std::uint32_t>(links_.size() - 1);
    ++nodes_[over].waiting_for;
}

/// Cuts right across the batch, since a cut that ended inside it would leave cracks.
void BlendOrder::cut(Group& group, std::vector<Vertex>& vertices) {
    const auto first = static_cast<std::uint32_t>(faces_.size());
    for (std::uint32_t face = group.first; face < group.end; ++face) faces_.push_back(faces_[face]);
    for (const Plane& plane : std::span{group.cuts}.first(group.cut_count)) {
        for (std::size_t face = first, end = faces_.size(); face < end; ++face)
            cut(face, plane, vertices);
    }
    group.first = first;
    group.end = static_cast<std::uint32_t>(faces_.size());
    measure(group, vertices);
}

/// Replaces the face with one of its parts, and appends the others.
void BlendOrder::cut(std::size_t face, const Plane& plane, std::vector<Vertex>& vertices) {
    Face part = faces_[face];
    std::array<float, 3> heights{};
    for (int i = 0; i < 3; ++i) {
        const float height = plane.height_of(vertices[part.indices[i]].position - eye_);
        heights[i] = std::abs(height) > thickness_ / 2 ? height : 0;
    }
    for (int from = 0; from < 3; ++from) {
        const int to = (from + 1) % 3;
        if (!(heights[from] * heights[to] < 0)) continue;
        // Always from the lower end, so that both triangles on the edge get the same point.
        const int low = heights[from] < 0 ? from : to, high = from + to - low;
        const auto middle = static_cast<std::uint32_t>(vertices.size());
        vertices.push_back(vertex_between(vertices[part.indices[low]], vertices[part.indices[high]],
                                          heights[low] / (heights[low] - heights[high])));
        // The half whose end is on the third corner's side is done. The other may need a second
        // cut.
        const int third = 3 - from - to;
        const int alone = heights[third] * heights[from] < 0 ? to : from, other = from + to - alone;
        Face half = part;
        half.indices[other] = middle;
        faces_.push_back(half);
        part.indices[alone] = middle;
        heights[alone] = 0;
    }
    faces_[face] = part;
}

/// Puts the number of every face in `numbers_`.
void BlendOrder::list_faces() {
    numbers_.clear();
    for (const Group& group : groups_) {
        for (std::uint32_t face = group.first; face < group.end; ++face) numbers_.push_back(face);
    }
}

/// Lists the faces with the deepest first.
void BlendOrder::sort_by_depth() {
    list_faces();
    std::ranges::sort(numbers_, {}, [&](std::uint32_t face) {
        const auto& [a, b, c] = shapes_[face].corners;
        const float depth = glm::dot(a + b + c, forward_);
        return std::pair{std::isnan(depth) ? 0 : -depth, face};
    });
}

void BlendOrder::enqueue(std::uint32_t face) {
    Queue& queue = queues_[nodes_[face].queue];
    (queue.first == no_face ? queue.first : nodes_[queue.last].next_in_queue) = face;
    queue.last = face;
}

/// Kahn's topological sort.
void BlendOrder::sort_by_links() {
    queues_.clear();
    list_faces();
    std::uint32_t queue = 0;
    for (const std::uint32_t face : numbers_) {
        const auto suits = [&](const Queue& other) {
            return other.material == faces_[face].material && other.near == faces_[face].near;
        };
        if (queues_.empty() || !suits(queues_[queue]))
            queue =
                static_cast<std::uint32_t>(std::ranges::find_if(queues_, suits) - queues_.begin());
        if (queue == queues_.size())
            queues_.push_back({faces_[face].material, faces_[face].near, no_face, no_face});
        nodes_[face].queue = queue;
        if (nodes_[face].waiting_for == 0) enqueue(face);
    }

    bool by_depth = false;
    for (std::size_t deepest = 0; sorted_.size() < numbers_.size();) {
        const std::size_t before = sorted_.size();
        for (Queue& ready : queues_) {
            while (ready.first != no_face) {
                const Node& node = nodes_[ready.first];
                sorted_.push_back(faces_[ready.first]);
                ready.first = node.next_in_queue;
                for (std::uint32_t link = node.first_link; link != no_face;
                     link = links_[link].next) {
                    std::uint32_t& waiting = nodes_[links_[link].face].waiting_for;
                    if (waiting == 0) continue;  // It went early, to break a cycle.
                    if (--waiting == 0) enqueue(links_[link].face);
                }
            }
        }
        if (sorted_.size() > before) continue;
        // Some cover each other in a cycle, so no order is right. The deepest of the rest goes
        // first.
        if (!std::exchange(by_depth, true)) sort_by_depth();
        while (nodes_[numbers_[deepest]].waiting_for == 0) ++deepest;
        nodes_[numbers_[deepest]].waiting_for = 0;
        enqueue(numbers_[deepest]);
    }
}

}  // namespace murk
