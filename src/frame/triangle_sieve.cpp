#include "frame/triangle_sieve.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "frame/occlusion.hpp"

namespace murk {
namespace {

// A vertex's marks. The lowest five say which planes of the view it is outside.
constexpr std::uint32_t outside_any = 31;
constexpr std::uint32_t at_near_plane = 32;
// So near a pixel's border that the GPU's rounding could snap it to the other side.
constexpr std::uint32_t snap_unsure = 64;

constexpr std::uint32_t not_kept = ~0U;

// GCC and Clang make these one instruction wherever there are vector registers.
using FourFloats = float __attribute__((vector_size(16)));
using FourInts = int __attribute__((vector_size(16)));

FourFloats all_four(float value) {
    return FourFloats{value, value, value, value};
}

std::array<FourFloats, 4> transposed(FourFloats a, FourFloats b, FourFloats c, FourFloats d) {
    const FourFloats ab_low = __builtin_shufflevector(a, b, 0, 4, 1, 5),
                     cd_low = __builtin_shufflevector(c, d, 0, 4, 1, 5),
                     ab_high = __builtin_shufflevector(a, b, 2, 6, 3, 7),
                     cd_high = __builtin_shufflevector(c, d, 2, 6, 3, 7);
    return {__builtin_shufflevector(ab_low, cd_low, 0, 1, 4, 5),
            __builtin_shufflevector(ab_low, cd_low, 2, 3, 6, 7),
            __builtin_shufflevector(ab_high, cd_high, 0, 1, 4, 5),
            __builtin_shufflevector(ab_high, cd_high, 2, 3, 6, 7)};
}

/// The least and the most in each lane.
std::array<FourFloats, 2> extent(FourFloats a, FourFloats b, FourFloats c) {
    const FourFloats low = b < a ? b : a, high = b > a ? b : a;
    return {c < low ? c : low, c > high ? c : high};
}

/// Zero in the lanes where `mask` is.
FourFloats masked(FourFloats values, FourInts mask) {
    return std::bit_cast<FourFloats>(std::bit_cast<FourInts>(values) & mask);
}

}  // namespace

float warp_for(const View& view, const LookSettings& look) {
    if (!look.tessellate) return 0;
    const auto reach_of_side = [](const Mat4& lens) {
        return portable::hypot(1.0f, 1 / lens[0][0]);
    };
    return look.warp *
           std::clamp(reach_of_side(perspective(60)) / reach_of_side(view.projection), 0.4f, 1.0f);
}

void TriangleSieve::aim(const View& view, const LookSettings& look) {
    eye_ = view.eye.position;
    offset_to_clip_ = view.offset_to_clip();
    picture_size_ = {look.width, look.height};
    snaps_ = look.snap;
    // A little under the shader's figure: an edge that it splits must never be drawn whole by a
    // neighbour.
    warp_ = warp_for(view, look) * 0.99f;
}

/// Gives each vertex of a batch a slot. They usually lie together in the mesh, and the slots are
/// then that range of it. Otherwise each corner of each triangle has its own.
struct TriangleSieve::Corners {
    const Vertex* vertices;
    std::span<const std::uint32_t> indices;
    std::uint32_t first = ~0U;
    std::uint32_t slots = 0;
    bool together = false;

    Corners(const Mesh& mesh, const Batch& batch)
        : vertices(mesh.vertices.data()),
          indices(std::span{mesh.indices}.subspan(batch.first_index, batch.index_count)) {
        std::uint32_t last = 0;
        for (const std::uint32_t index : indices) {
            first = std::min(first, index);
            last = std::max(last, index);
        }
        together = last - first < batch.index_count;
        slots = together ? last - first + 1 : batch.index_count;
    }

    [[nodiscard]] std::uint32_t slot(std::uint32_t corner) const {
        return together ? indices[corner] - first : corner;
    }
    [[nodiscard]] const Vertex& vertex(std::uint32_t in_slot) const {
        return vertices[together ? first + in_slot : indices[in_slot]];
    }
};

// Which way a triangle faces is as good as random, so the steps avoid branching on it.
[[gnu::flatten]] void TriangleSieve::sift(const VisibleBatch& visible, const Occlusion* occlusion,
                                          Mesh& kept, std::vector<std::uint32_t>& near_indices) {
    const Batch& batch = *visible.batch;
    if (batch.index_count == 0) return;
    // Four are projected at a time, and the lists are written one place ahead.
    if (const std::size_t room = batch.index_count + 4; projected_.size() < room) {
        constexpr std::size_t usual_room = 8192;
        const std::size_t size = std::max(std::bit_ceil(room), usual_room);
        projected_.resize(size);
        for (auto* list : {&kept_as_, &candidates_, &needed_}) list->resize(size);
    }
    const Corners corners{*visible.mesh, batch};
    project(corners);
    std::fill_n(kept_as_.begin(), corners.slots, not_kept);

    const bool double_sided = visible.material->double_sided;
    const bool may_split = warp_ > 0 && batch.longest_edge > warp_ * batch.bounds.distance(eye_);
    const float hidden_from = occlusion != nullptr ? occlusion->nearest() : infinity;
    const auto first_kept = static_cast<std::uint32_t>(kept.vertices.size());
    const auto lanes_of = [](const Projected& point) { return std::bit_cast<FourFloats>(point); };
    std::uint32_t needed = 0;
    for (const std::uint32_t at : list_candidates(corners, !may_split, double_sided)) {
        const std::array slots{corners.slot(at), corners.slot(at + 1), corners.slot(at + 2)};
        const Projected &a = projected_[slots[0]], &b = projected_[slots[1]],
                        &c = projected_[slots[2]];
        const auto position = [&](int i) { return corners.vertex(slots[i]).position; };
        const bool near = ((a.marks | b.marks | c.marks) & at_near_plane) != 0 ||
                          (may_split && is_split({position(0), position(1), position(2)}));
        if (may_split && !near && covers_nothing(a, b, c, double_sided)) continue;
        const auto [low, high] = extent(lanes_of(a), lanes_of(b), lanes_of(c));
        if (low[2] > hidden_from && occlusion->hides({low[0], low[1]}, {high[0], high[1]}, low[2]))
            continue;
        std::vector<std::uint32_t>& indices = near ? near_indices : kept.indices;
        for (const std::uint32_t slot : slots) {
            const std::uint32_t index = std::min(kept_as_[slot], first_kept + needed);
            needed_[needed] = slot;
            needed += kept_as_[slot] == not_kept ? 1 : 0;
            indices.push_back(kept_as_[slot] = index);
        }
    }
    for (std::uint32_t i = 0; i < needed; ++i) kept.vertices.push_back(corners.vertex(needed_[i]));
}

std::span<const std::uint32_t> TriangleSieve::list_candidates(const Corners& corners,
                                                              bool tests_area, bool double_sided) {
    std::uint32_t* next = candidates_.data();
    const Projected* const projected = projected_.data();
    for (std::uint32_t at = 0; at < corners.indices.size(); at += 3) {
        const Projected &a = projected[corners.slot(at)], &b = projected[corners.slot(at + 1)],
                        &c = projected[corners.slot(at + 2)];
        const int in_view = (a.marks & b.marks & c.marks & outside_any) == 0 ? 1 : 0;
        *next = at;
        next += in_view & (tests_area && covers_nothing(a, b, c, double_sided) ? 0 : 1);
    }
    return {candidates_.data(), next};
}

/// By the snapped area, as the GPU will judge it. Going by the true one would drop triangles that
/// snapping turns over, and leave pinholes.
bool TriangleSieve::covers_nothing(const Projected& a, const Projected& b, const Projected& c,
                                   bool double_sided) const {
    const float area = (c.x - a.x) * (b.y - a.y) - (b.x - a.x) * (c.y - a.y);
    const int is_sure =
        ((a.marks | b.marks | c.marks) & (at_near_plane | snap_unsure)) == 0 ? 1 : 0;
    const float least = double_sided ? std::numeric_limits<float>::min() : snaps_ ? 0.5f : -1.0f;
    return (is_sure & ((double_sided ? std::abs(area) : area) < least ? 1 : 0)) != 0;
}

/// Each lane works on one vertex.
void TriangleSieve::project(const Corners& corners) {
    static_assert(offsetof(Vertex, position) == 0 && sizeof(Projected) == sizeof(FourFloats));
    std::array<std::array<FourFloats, 4>, 4> matrix;
    for (int column = 0; column < 4; ++column) {
        for (int row = 0; row < 4; ++row)
            matrix[column][row] = all_four(offset_to_clip_[column][row]);
    }
    const std::array eye{all_four(eye_.x), all_four(eye_.y), all_four(eye_.z)};
    const Vec2 size = picture_size_;
    const bool snaps = snaps_;
    Projected* const projected = projected_.data();

    for (std::uint32_t slot = 0; slot < corners.slots; slot += 4) {
        const auto load = [&](std::uint32_t lane) {
            FourFloats position;
            const void* vertex = &corners.vertex(std::min(slot + lane, corners.slots - 1));
            std::memcpy(&position, vertex, sizeof position);
            return position;
        };
        const std::array<FourFloats, 4> position = transposed(load(0), load(1), load(2), load(3));
        const auto clip = [&](int row) {
            return matrix[0][row] * (position[0] - eye[0]) +
                   matrix[1][row] * (position[1] - eye[1]) +
                   matrix[2][row] * (position[2] - eye[2]) + matrix[3][row];
        };
        const FourFloats right = clip(0), down = -clip(1), z = clip(2), w = clip(3);
        // Snapping can bring a vertex from just outside the picture onto its edge.
        const FourFloats side = w * 1.05f;
        const FourInts too_near = z + w * 0.99f <= 0;
        FourInts marks = ((right > side) & 1) | ((down > side) & 2) | ((-right > side) & 4) |
                         ((-down > side) & 8) | (too_near & (z + w < 0) & 16) |
                         (too_near & static_cast<int>(at_near_plane));

        constexpr float exact_within = 2000;  // pixels; further out, areas no longer fit a float
        std::array pixel{(right / w * 0.5f + 0.5f) * size.x, (down / w * 0.5f + 0.5f) * size.y};
        const auto is_within = [](FourFloats p) {
            return (p < exact_within) & (p > -exact_within);
        };
        const FourInts usable = ~too_near & is_within(pixel[0]) & is_within(pixel[1]);
        FourInts unsure = ~usable;
        const auto place = [&](FourFloats exact) {
            exact = masked(exact, usable);
            if (!snaps) return exact;
            // Made positive, so that cutting off the fraction rounds down.
            const FourInts whole = __builtin_convertvector(exact + exact_within, FourInts);
            const FourFloats snapped = __builtin_convertvector(whole, FourFloats) - exact_within;
            const FourFloats from_middle = exact - snapped - 0.5f;
            unsure |= from_middle * from_middle > 0.498f * 0.498f;
            return snapped;
        };
        pixel = {place(pixel[0]), place(pixel[1])};
        marks |= unsure & static_cast<int>(snap_unsure);
        const std::array<FourFloats, 4> results =
            transposed(pixel[0], pixel[1], masked(w, usable), std::bit_cast<FourFloats>(marks));
        std::memcpy(static_cast<void*>(projected + slot), results.data(), sizeof results);
    }
}

bool TriangleSieve::is_split(const Triangle& t) const {
    const float longest_squared =
        std::max({length_squared(t.a - t.b), length_squared(t.b - t.c), length_squared(t.c - t.a)});
    const float longest_whole = warp_ * t.bounds().distance(eye_);
    return longest_squared > longest_whole * longest_whole;
}

}  // namespace murk
