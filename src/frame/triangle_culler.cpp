#include "frame/triangle_culler.hpp"

#include <algorithm>

#include "frame/occlusion.hpp"

namespace murk {
namespace {

// Flags of a vertex or a triangle. The lowest five say which planes of the view it is outside.
constexpr int outside_any = 31;
constexpr int at_near_plane = 32;
// A renderer might snap it to another pixel than we do.
constexpr int snap_unsure = 64;
// These are for triangles only.
constexpr int covers_nothing = 128;
constexpr int may_be_split = 256;
constexpr int may_be_hidden = 512;
constexpr int is_near = at_near_plane;

constexpr std::uint32_t not_kept = ~0U;  // No index has the top bit set.

}  // namespace

float warp_for(const View& view, const LookSettings& look) {
    if (!look.tessellate) return 0;
    const auto reach_of_side = [](const Mat4& lens) {
        return portable::hypot(1.0f, 1 / lens[0][0]);
    };
    return look.warp *
           std::clamp(reach_of_side(perspective(60)) / reach_of_side(view.projection), 0.4f, 1.0f);
}

void TriangleCuller::begin(const View& view, const LookSettings& look) {
    using simd::floats;
    eye_ = view.eye.position;
    const Mat4 matrix = view.offset_to_clip();
    for (int row = 0; row < 4; ++row) {
        for (int column = 0; column < 4; ++column)
            projection_.rows[row][column] = floats(matrix[column][row]);
    }
    const Vec2 half = Vec2{look.width, look.height} * 0.5f, middle = half + Occlusion::pixel_offset;
    projection_.eye = {floats(eye_.x), floats(eye_.y), floats(eye_.z)};
    projection_.scale = {floats(half.x), floats(-half.y)};
    projection_.middle = {floats(middle.x), floats(middle.y)};
    snaps_ = look.snap;
    // This is a little under the shader's figure, since an edge that it splits must never be drawn
    // whole by a neighbour.
    warp_ = warp_for(view, look) * 0.99f;
}

// Which way a triangle faces is as good as random, so the steps avoid branching on it.
MURK_INNER_LOOP void TriangleCuller::cull(const VisibleBatch& visible, const Occlusion* occlusion,
                                          Mesh& kept, std::vector<std::uint32_t>& near_indices) {
    const Batch& batch = *visible.batch;
    if (batch.index_count == 0) return;
    // Four are worked on at a time, and the lists are written one place ahead.
    if (const std::size_t room = batch.index_count + 12; projected_.size() < room) {
        constexpr std::size_t usual_room = 8192;
        const std::size_t size = std::max(std::bit_ceil(room), usual_room);
        projected_.resize(size);
        for (auto* list : {&candidates_, &near_}) list->resize(size / 3 + 4);
        for (auto* list : {&kept_as_, &corners_}) list->resize(size);
    }
    const VertexSlots slots{*visible.mesh, visible.indices()};
    project(slots);
    std::uint32_t* const corners = corners_.data();
    slots.list(batch.index_count, corners);
    std::fill_n(corners + batch.index_count, 9, 0);
    if (occlusion != nullptr && occlusion->hides_nothing()) occlusion = nullptr;
    const bool may_split = warp_ > 0 && batch.longest_edge > warp_ * batch.bounds.distance(eye_);

    std::span<Candidate> far =
        list_candidates(batch.index_count, visible.material->double_sided, may_split, occlusion);
    std::uint32_t flags = 0;
    for (const Candidate& candidate : far) flags |= candidate.flags;
    Candidate* near = near_.data();
    if ((flags & (is_near | may_be_split | may_be_hidden)) != 0) {
        std::size_t count = 0;
        for (Candidate candidate : far) {
            if ((candidate.flags & (may_be_split | may_be_hidden)) != 0 &&
                !examine(candidate, slots, occlusion))
                continue;
            ((candidate.flags & is_near) != 0 ? *near++ : far[count++]) = candidate;
        }
        far = far.first(count);
    }
    keep(far, slots, kept.vertices, kept.indices);
    keep({near_.data(), near}, slots, kept.vertices, near_indices);
}

/// It works in runs, since adding to a vector one at a time would check its capacity for each.
MURK_INNER_LOOP void TriangleCuller::keep(std::span<const Candidate> triangles,
                                          const VertexSlots& batch_slots,
                                          std::vector<Vertex>& vertices,
                                          std::vector<std::uint32_t>& indices) {
    const VertexSlots slots = batch_slots;
    const std::uint32_t* const corners = corners_.data();
    std::uint32_t* const kept_as = kept_as_.data();
    while (!triangles.empty()) {
        const auto run = triangles.first(std::min(triangles.size(), kept_at_once));
        triangles = triangles.subspan(run.size());
        // `needed` lists slots in the order that they are first used.
        std::array<std::uint32_t, 3 * kept_at_once> added, needed;
        std::uint32_t* to = added.data();
        const std::size_t first = vertices.size();
        std::size_t count = 0;
        for (const Candidate& triangle : run) {
            const std::uint32_t* const corner = corners + triangle.first_corner;
            simd::unrolled<3>([&](int i) {
                const std::uint32_t slot = corner[i], known = kept_as[slot];
                *to++ = kept_as[slot] = std::min(known, static_cast<std::uint32_t>(first + count));
                needed[count] = slot;
                count += known >> 31;
            });
        }
        indices.insert(indices.end(), added.data(), to);
        for (std::size_t i = 0; i < count; ++i) copies_[i] = slots.vertex(needed[i]);
        vertices.insert(vertices.end(), copies_.data(), copies_.data() + count);
    }
}

/// Each lane works on one vertex.
MURK_INNER_LOOP void TriangleCuller::project(const VertexSlots& batch_slots) {
    using namespace simd;
    static_assert(offsetof(Vertex, position) == 0);
    const VertexSlots slots = batch_slots;
    const Projection& p = projection_;
    Floats* const projected = projected_.data();
    std::uint32_t* const kept_as = kept_as_.data();

    for (std::uint32_t slot = 0; slot < slots.count(); slot += 4) {
        const auto [a, b, c, d] = slots.four_from(slot);
        const std::array position =
            transpose(load<Floats>(a), load<Floats>(b), load<Floats>(c), load<Floats>(d));
        const Floats east = position[0] - p.eye[0], rise = position[1] - p.eye[1],
                     south = position[2] - p.eye[2];
        const auto row = [&](int i) {
            return p.rows[i][0] * east + p.rows[i][1] * rise + p.rows[i][2] * south + p.rows[i][3];
        };
        const Floats x = row(0), y = row(1), z = row(2), w = row(3);
        // Snapping can bring a vertex from just outside the picture onto its edge.
        const Floats side = w * 1.05f;
        const Ints too_near = z <= w * -0.99f;
        Ints flags = ((x > side) & 1) | ((y > side) & 2) | ((x < -side) & 4) | ((y < -side) & 8);
        if (any(too_near)) flags |= too_near & (((z < -w) & 16) | at_near_plane | snap_unsure);

        // Further out than this many pixels, areas no longer fit a float. The places that are
        // stored are greater by as much, so that cutting off the fraction rounds them down.
        constexpr float exact_within = Occlusion::pixel_offset;
        const Floats per_w = 1 / w;
        Floats across = clamp(x * per_w * p.scale[0] + p.middle[0], 0, 2 * exact_within);
        Floats down = clamp(y * per_w * p.scale[1] + p.middle[1], 0, 2 * exact_within);
        Ints unsure;
        if (snaps_) {
            const Floats left = to_floats(truncate(across)), top = to_floats(truncate(down));
            // What was clamped is a whole number, and so is unsure too.
            unsure = max(abs(across - left - 0.5f), abs(down - top - 0.5f)) > 0.498f;
            across = left;
            down = top;
        } else {
            unsure = max(abs(across - exact_within), abs(down - exact_within)) == exact_within;
        }
        flags |= unsure & snap_unsure;
        const std::array results =
            transpose(across, down, select(too_near, Floats{}, w), as<Floats>(flags));
        Floats* const to = projected + slot;
        unrolled<4>([&](int i) { to[i] = results[i]; });
        store(kept_as + slot, Uints{} + not_kept);
    }
}

/// Each lane works on one triangle.
MURK_INNER_LOOP std::span<TriangleCuller::Candidate> TriangleCuller::list_candidates(
    std::uint32_t index_count, bool double_sided, bool may_split, const Occlusion* occlusion) {
    using namespace simd;
    const std::uint32_t* const corners = corners_.data();
    const Floats* const projected = projected_.data();
    // Triangles are judged by their snapped area, as a renderer will judge them. Going by the true
    // one would drop those that snapping turns over, and leave pinholes.
    const float least_area = snaps_ ? 0.5f : -1;
    const int area_bits = double_sided ? 0x7fffffff : -1;
    // One that is split may cover something whatever its area.
    const int rejected = may_split ? 0 : covers_nothing, given = may_split ? may_be_split : 0;
    Candidate* next = candidates_.data();
    for (std::uint32_t first = 0; first < index_count; first += 12) {
        const auto corner = [&](std::size_t k) {
            const std::uint32_t* slot = corners + first + k;
            return transpose(projected[slot[0]], projected[slot[3]], projected[slot[6]],
                             projected[slot[9]]);
        };
        const std::array a = corner(0), b = corner(1), c = corner(2);
        const Ints in_all = as<Ints>(a[3]) & as<Ints>(b[3]) & as<Ints>(c[3]);
        const Ints in_any = as<Ints>(a[3]) | as<Ints>(b[3]) | as<Ints>(c[3]);
        const Floats area = (c[0] - a[0]) * (b[1] - a[1]) - (b[0] - a[0]) * (c[1] - a[1]);
        const Ints empty =
            ((in_any & snap_unsure) == 0) & (as<Floats>(as<Ints>(area) & area_bits) < least_area);
        Ints flags =
            (in_all & outside_any) | (in_any & at_near_plane) | (empty & covers_nothing) | given;
        const Ints firsts = Ints{0, 3, 6, 9} + static_cast<int>(first);
        Ints keeps =
            ((flags & (outside_any | rejected)) == 0) & (firsts < static_cast<int>(index_count));
        if (occlusion != nullptr) {
            const auto least = [&](int i) { return min(a[i], min(b[i], c[i])); };
            const auto most = [&](int i) { return max(a[i], max(b[i], c[i])); };
            const auto [hidden, sure] =
                occlusion->test({least(0), least(1)}, {most(0), most(1)}, least(2));
            keeps &= ~(hidden & sure);
            flags |= hidden & may_be_hidden;
        }
        const std::array pairs{__builtin_shufflevector(firsts, flags, 0, 4, 1, 5),
                               __builtin_shufflevector(firsts, flags, 2, 6, 3, 7)};
        const unsigned kept = bits_of(keeps);
        unrolled<4>([&](int i) {
            store(next, as<Longs>(pairs[i / 2])[i % 2]);
            next += kept >> i & 1;
        });
    }
    return {candidates_.data(), next};
}

MURK_INNER_LOOP bool TriangleCuller::examine(Candidate& candidate, const VertexSlots& slots,
                                             const Occlusion* occlusion) const {
    using namespace simd;
    const auto slot = [&](std::uint32_t i) { return corners_[candidate.first_corner + i]; };
    if ((candidate.flags & (may_be_split | is_near)) == may_be_split) {
        const auto position = [&](std::uint32_t i) { return slots.vertex(slot(i)).position; };
        if (is_split({position(0), position(1), position(2)})) {
            candidate.flags |= is_near;
        } else if ((candidate.flags & covers_nothing) != 0) {
            return false;
        }
    }
    if ((candidate.flags & may_be_hidden) == 0) return true;
    const Floats a = projected_[slot(0)], b = projected_[slot(1)], c = projected_[slot(2)];
    const Floats low = min(a, min(b, c)), high = max(a, max(b, c));
    return !occlusion->hides(Vec2{low[0], low[1]} - Occlusion::pixel_offset,
                             Vec2{high[0], high[1]} - Occlusion::pixel_offset, low[2]);
}

bool TriangleCuller::is_split(const Triangle& t) const {
    using namespace simd;
    const auto lanes = [](Vec3 v) { return Floats{v.x, v.y, v.z, 0}; };
    const Floats a = lanes(t.a), b = lanes(t.b), c = lanes(t.c), eye = lanes(eye_);
    const Floats gap = max(max(min(a, min(b, c)) - eye, eye - max(a, max(b, c))), Floats{});
    // The squared lengths of the three edges, and of the way from the eye to the triangle's bounds.
    const auto [x, y, z, unused] = transpose(a - b, b - c, c - a, gap * warp_);
    const Floats squared = x * x + y * y + z * z;
    return any(squared > lane<3>(squared));
}

}  // namespace murk
