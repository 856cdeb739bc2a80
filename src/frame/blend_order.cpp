#include "frame/blend_order.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <tuple>

namespace murk {
namespace {

constexpr std::uint32_t no_face = ~0U;

// Work is counted in comparisons of two extents. A frame that needs more than it is allowed holds a
// deep pile of layers, which is sorted by depth.
constexpr std::int64_t work_a_frame = 1'000'000, work_a_face = 200, work_a_pair = 20;

template <class Extent>
bool extents_overlap(Extent a, Extent b) {
    const auto apart =
        std::bit_cast<std::array<std::uint64_t, 2>>(a >= -Extent{b[2], b[3], b[0], b[1]});
    return (apart[0] | apart[1]) == 0;
}

Vertex vertex_between(const Vertex& a, const Vertex& b, float along) {
    const auto colour = [&](Rgba8 from, Rgba8 to) {
        return to_rgba8(glm::mix(to_vec3(from), to_vec3(to), along));
    };
    return {a.position + (b.position - a.position) * along, glm::mix(a.uv, b.uv, along),
            colour(a.colour, b.colour), colour(a.paint, b.paint),
            PackedNormal{glm::round(glm::mix(Vec4{a.normal}, Vec4{b.normal}, along))}};
}

}  // namespace

BlendOrder::BlendOrder() {
    // The number of particles wanders, and each new record should not cost an allocation.
    constexpr std::size_t faces = 2048;
    for (auto* list : {&faces_, &sorted_}) list->reserve(faces);
    shapes_.reserve(faces);
    nodes_.reserve(faces);
    numbers_.reserve(faces);
    links_.reserve(4 * faces);
    groups_.reserve(128);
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
    group.size = length_squared(visible.batch->bounds.size());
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
    const auto sums_alike = [&](const Group& group) {
        return group.sum != Sum::None && group.sum == groups_.front().sum;
    };
    if (std::ranges::all_of(groups_, sums_alike)) return faces_;

    measure(vertices);
    bool compared = compare_all();
    if (compared && cut_all(vertices)) {
        measure(vertices);
        compared = compare_all();
    }
    sorted_.clear();
    if (compared) {
        sort_by_links();
    } else {
        sort_by_depth();
        for (const std::uint32_t face : numbers_) sorted_.push_back(faces_[face]);
    }
    return sorted_;
}

BlendOrder::Shape BlendOrder::shape_of(const Face& face,
                                       const std::vector<Vertex>& vertices) const {
    Shape shape{.extent = Extent{} + infinity};
    for (int i = 0; i < 3; ++i) {
        shape.corners[i] = vertices[face.indices[i]].position - eye_;
        const Vec4 clip = offset_to_clip_ * Vec4{shape.corners[i], 1};
        // What reaches behind the eye may be anywhere in the picture.
        const Extent point = clip.w > 1e-4f ? Extent{clip.x, clip.y, -clip.x, -clip.y} / clip.w
                                            : Extent{} - infinity;
        shape.extent = point < shape.extent ? point : shape.extent;
    }
    const Triangle triangle{shape.corners[0], shape.corners[1], shape.corners[2]};
    Vec3 normal = triangle.cross();
    if (glm::dot(normal, parallel_ ? forward_ : triangle.a) > 0) {
        normal = -normal;
        std::swap(shape.corners[1], shape.corners[2]);
    }
    shape.area = glm::length(normal) / 2;
    shape.plane.normal = normalize_or(normal, {});
    shape.plane.distance = glm::dot(shape.plane.normal, triangle.a);
    shape.depth = glm::dot(triangle.centre(), forward_);
    return shape;
}

void BlendOrder::measure(const std::vector<Vertex>& vertices) {
    shapes_.clear();
    for (const Face& face : faces_) shapes_.push_back(shape_of(face, vertices));
    for (Group& group : groups_) {
        const std::span<const Shape> shapes{shapes_.begin() + group.first,
                                            shapes_.begin() + group.end};
        const auto largest = std::ranges::max_element(shapes, {}, &Shape::area);
        group.largest = group.first + static_cast<std::uint32_t>(largest - shapes.begin());
        group.extent = largest->extent;
        group.flat = true;
        for (const Shape& shape : shapes) {
            group.extent = shape.extent < group.extent ? shape.extent : group.extent;
            for (const Vec3& corner : shape.corners)
                group.flat &= std::abs(largest->plane.height_of(corner)) <= thickness_ / 2;
        }
    }
}

/// False if that is too much work.
bool BlendOrder::compare_all() {
    nodes_.assign(faces_.size(), {no_face, 0, 0, no_face});
    links_.clear();
    work_left_ = work_a_frame + work_a_face * std::ssize(faces_);
    for (auto a = groups_.begin(); a != groups_.end() && work_left_ > 0; ++a) {
        work_left_ -= groups_.end() - a;
        for (auto b = a; b != groups_.end(); ++b) {
            if ((a->sum == Sum::None || a->sum != b->sum) && extents_overlap(a->extent, b->extent))
                compare(*a, *b);
        }
    }
    return work_left_ > 0;
}

void BlendOrder::compare(Group& a, Group& b) {
    const auto in_plane_of_a = [&](Vec3 corner) {
        return std::abs(shapes_[a.largest].plane.height_of(corner)) <= thickness_ / 2;
    };
    if (work_left_ <= 0 ||
        (a.flat && b.flat && std::ranges::all_of(shapes_[b.largest].corners, in_plane_of_a)))
        return;
    numbers_.clear();
    for (std::uint32_t j = b.first; j < b.end; ++j) {
        if (extents_overlap(shapes_[j].extent, a.extent)) numbers_.push_back(j);
    }
    work_left_ -= (a.end - a.first) + (b.end - b.first);
    for (std::uint32_t i = a.first; i < a.end && work_left_ > 0; ++i) {
        const Extent extent = shapes_[i].extent;
        if (!extents_overlap(extent, b.extent)) continue;
        const auto first = &a == &b ? std::ranges::upper_bound(numbers_, i) : numbers_.begin();
        work_left_ -= numbers_.end() - first;
        for (auto j = first; j != numbers_.end(); ++j) {
            if (extents_overlap(extent, shapes_[*j].extent)) compare(a, i, b, *j);
        }
    }
}

void BlendOrder::compare(Group& a, std::uint32_t i, Group& b, std::uint32_t j) {
    work_left_ -= work_a_pair;
    const std::optional<Vec2> heights = heights_where_overlapping(shapes_[i], shapes_[j]);
    if (!heights) return;
    const bool behind = heights->x<-thickness_, in_front = heights->y> thickness_;
    if (!behind && !in_front) return;
    if (behind && in_front) {
        // The smaller thing is cut, so that a spark does not change how a lake is drawn.
        if (std::pair{a.size, shapes_[i].area} < std::pair{b.size, shapes_[j].area})
            note_cut(a, shapes_[j]);
        else
            note_cut(b, shapes_[i]);
    }
    const auto [under, over] = heights->x + heights->y < 0 ? std::pair{i, j} : std::pair{j, i};
    links_.push_back({over, nodes_[under].first_link});
    nodes_[under].first_link = static_cast<std::uint32_t>(links_.size() - 1);
    ++nodes_[over].waiting_for;
}

/// The least and greatest height above the plane of `b` of the part of `a` that is in line with
/// `b`.
std::optional<Vec2> BlendOrder::heights_where_overlapping(const Shape& a, const Shape& b) const {
    // Each point is held as how far inside each side of b it is, and then its height.
    using Point = Extent;
    // A side adds one corner, or with rounding at most doubles them.
    std::array<Point, 24> polygon, clipped;
    for (int side = 0; side < 3; ++side) {
        const Vec3 from = b.corners[side];
        const Vec3 inwards =
            glm::cross(b.corners[(side + 1) % 3] - from, parallel_ ? forward_ : from);
        // Neighbours that only share an edge must not seem to overlap.
        const float margin = glm::length(inwards) * thickness_ / 2;
        float most = -1;
        for (int i = 0; i < 3; ++i) {
            polygon[i][side] = glm::dot(a.corners[i] - from, inwards) - margin;
            most = std::max(most, polygon[i][side]);
        }
        if (most <= 0) return {};
    }
    for (int i = 0; i < 3; ++i) polygon[i][3] = b.plane.height_of(a.corners[i]);

    int count = 3;
    Point *points = polygon.data(), *kept = clipped.data();
    for (int side = 0; side < 3; ++side, std::swap(points, kept)) {
        const int before = std::exchange(count, 0);
        for (int i = 0; i < before; ++i) {
            const Point from = points[i], to = points[i + 1 == before ? 0 : i + 1];
            if (from[side] > 0) kept[count++] = from;
            if ((from[side] > 0) != (to[side] > 0))
                kept[count++] = from + (to - from) * (from[side] / (from[side] - to[side]));
        }
    }
    if (count == 0) return {};
    Vec2 heights{infinity, -infinity};
    for (int i = 0; i < count; ++i)
        heights = {std::min(heights.x, points[i][3]), std::max(heights.y, points[i][3])};
    return heights;
}

void BlendOrder::note_cut(Group& group, const Shape& cutter) const {
    if (group.cut_count > most_cuts) return;
    for (const Plane& plane : std::span{group.cuts}.first(group.cut_count)) {
        const auto in_plane = [&](Vec3 corner) {
            return std::abs(plane.height_of(corner)) <= thickness_;
        };
        if (std::ranges::all_of(cutter.corners, in_plane)) return;
    }
    if (group.cut_count < most_cuts) group.cuts[group.cut_count] = cutter.plane;
    ++group.cut_count;
}

/// Cuts right across each batch, since a cut that ended inside one would leave cracks. False if
/// there was nothing to cut.
bool BlendOrder::cut_all(std::vector<Vertex>& vertices) {
    const auto is_cut = [](const Group& group) {
        return group.cut_count > 0 && group.cut_count <= most_cuts;
    };
    if (std::ranges::none_of(groups_, is_cut)) return false;
    sorted_.assign(faces_.begin(), faces_.end());
    faces_.clear();
    for (Group& group : groups_) {
        const auto first = static_cast<std::uint32_t>(faces_.size());
        faces_.insert(faces_.end(), sorted_.begin() + group.first, sorted_.begin() + group.end);
        for (int i = 0; is_cut(group) && i < group.cut_count; ++i) {
            for (std::size_t face = first, end = faces_.size(); face < end; ++face)
                cut(face, group.cuts[i], vertices);
        }
        group.first = first;
        group.end = static_cast<std::uint32_t>(faces_.size());
    }
    return true;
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

/// Lists the faces in `numbers_`, the deepest first.
void BlendOrder::sort_by_depth() {
    numbers_.resize(faces_.size());
    std::iota(numbers_.begin(), numbers_.end(), 0U);
    std::ranges::sort(numbers_, {}, [&](std::uint32_t face) {
        const float depth = shapes_[face].depth;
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
    for (std::uint32_t face = 0, queue = 0; face < faces_.size(); ++face) {
        const auto suits = [&](const Queue& other) {
            return other.material == faces_[face].material && other.near == faces_[face].near;
        };
        if (face == 0 || !suits(queues_[queue]))
            queue =
                static_cast<std::uint32_t>(std::ranges::find_if(queues_, suits) - queues_.begin());
        if (queue == queues_.size())
            queues_.push_back({faces_[face].material, faces_[face].near, no_face, no_face});
        nodes_[face].queue = queue;
        if (nodes_[face].waiting_for == 0) enqueue(face);
    }

    numbers_.clear();
    for (std::size_t deepest = 0; sorted_.size() < faces_.size();) {
        const std::size_t before = sorted_.size();
        for (Queue& queue : queues_) {
            while (queue.first != no_face) {
                const Node& node = nodes_[queue.first];
                sorted_.push_back(faces_[queue.first]);
                queue.first = node.next_in_queue;
                for (std::uint32_t link = node.first_link; link != no_face;
                     link = links_[link].next) {
                    std::uint32_t& waiting = nodes_[links_[link].face].waiting_for;
                    if (waiting > 0 && --waiting == 0) enqueue(links_[link].face);
                }
            }
        }
        if (sorted_.size() > before) continue;
        // Some cover each other in a ring, so no order is right. The deepest of the rest goes
        // first.
        if (numbers_.empty()) sort_by_depth();
        while (nodes_[numbers_[deepest]].waiting_for == 0) ++deepest;
        nodes_[numbers_[deepest]].waiting_for = 0;
        enqueue(numbers_[deepest]);
    }
}

}  // namespace murk
