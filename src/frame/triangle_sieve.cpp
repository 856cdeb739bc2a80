#include "frame/triangle_sieve.hpp"

#include <algorithm>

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

FourFloats four(const Vec4& v) {
    return FourFloats{v.x, v.y, v.z, v.w};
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

void TriangleSieve::sift(const VisibleBatch& visible, const Occlusion* occlusion, Mesh& kept,
                         std::vector<std::uint32_t>& near_indices) {
    const Mesh& source = *visible.mesh;
    const Batch& batch = *visible.batch;
    const bool double_sided = visible.material->double_sided;
    const float hidden_from = occlusion != nullptr ? occlusion->nearest() : infinity;
    ++batches_;
    if (projected_.size() < source.vertices.size()) projected_.resize(source.vertices.size());
    const bool may_split = warp_ > 0 && batch.longest_edge > warp_ * batch.bounds.distance(eye_);

    const auto corner = [&](std::uint32_t index) -> Projected& {
        Projected& point = projected_[index];
        if (point.batch != batches_) project(source.vertices[index].position, point);
        return point;
    };
    for (std::size_t at = batch.first_index; at < batch.first_index + batch.index_count; at += 3) {
        const std::span<const std::uint32_t, 3> indices{&source.indices[at], 3};
        const Projected &a = corner(indices[0]), &b = corner(indices[1]), &c = corner(indices[2]);
        if ((a.marks & b.marks & c.marks & outside_any) != 0) continue;

        const std::uint32_t marks = a.marks | b.marks | c.marks;
        const auto position = [&](int i) { return source.vertices[indices[i]].position; };
        const bool near = (marks & at_near_plane) != 0 ||
                          (may_split && is_split({position(0), position(1), position(2)}));
        if (!near && (marks & snap_unsure) == 0) {
            // By the snapped area, as the GPU will judge it. Going by the true one would drop
            // triangles that snapping turns over, and leave pinholes.
            const float area = (c.x - a.x) * (b.y - a.y) - (b.x - a.x) * (c.y - a.y);
            if (double_sided ? area == 0 : area < (snaps_ ? 0.5f : -1)) continue;
        }
        if (const float depth = std::min({a.depth, b.depth, c.depth});
            depth > hidden_from &&
            occlusion->hides({std::min({a.x, b.x, c.x}), std::min({a.y, b.y, c.y})},
                             {std::max({a.x, b.x, c.x}), std::max({a.y, b.y, c.y})}, depth))
            continue;
        for (const std::uint32_t index : indices) {
            std::uint32_t& kept_as = projected_[index].kept_as;
            if (kept_as == not_kept) {
                kept_as = static_cast<std::uint32_t>(kept.vertices.size());
                kept.vertices.push_back(source.vertices[index]);
            }
            (near ? near_indices : kept.indices).push_back(kept_as);
        }
    }
}

inline void TriangleSieve::project(const Vec3& position, Projected& result) const {
    const FourFloats clip = four(offset_to_clip_[0]) * (position.x - eye_.x) +
                            four(offset_to_clip_[1]) * (position.y - eye_.y) +
                            four(offset_to_clip_[2]) * (position.z - eye_.z) +
                            four(offset_to_clip_[3]);
    const float w = clip[3];
    const FourFloats sides{clip[0], -clip[1], -clip[0], clip[1]};
    // Snapping can bring a vertex from just outside the picture onto its edge.
    const FourInts outside = (sides > w * 1.05f) & FourInts{1, 2, 4, 8};
    result.batch = batches_;
    result.marks = outside[0] | outside[1] | outside[2] | outside[3];
    result.kept_as = not_kept;
    result.depth = 0;
    if (clip[2] + w * 0.99f <= 0) {
        result.marks |= at_near_plane | (clip[2] + w < 0 ? 16 : 0);
        return;
    }

    const FourFloats pixel =
        (sides / w * 0.5f + 0.5f) * FourFloats{picture_size_.x, picture_size_.y};
    constexpr float exact_within = 2000;  // pixels; further out, areas no longer fit a float
    if (!(std::abs(pixel[0]) < exact_within && std::abs(pixel[1]) < exact_within)) {
        result.marks |= snap_unsure;
        return;
    }
    FourFloats placed = pixel;
    if (snaps_) {
        // Made positive, so that cutting off the fraction rounds down.
        placed = __builtin_convertvector(__builtin_convertvector(pixel + exact_within, FourInts),
                                         FourFloats) -
                 exact_within;
        const FourFloats from_middle = pixel - placed - 0.5f;
        const FourInts unsure = from_middle * from_middle > 0.498f * 0.498f;
        result.marks |= (unsure[0] | unsure[1]) & snap_unsure;
    }
    result.x = placed[0];
    result.y = placed[1];
    result.depth = w;
}

bool TriangleSieve::is_split(const Triangle& t) const {
    const float longest_squared =
        std::max({length_squared(t.a - t.b), length_squared(t.b - t.c), length_squared(t.c - t.a)});
    const float longest_whole = warp_ * t.bounds().distance(eye_);
    return longest_squared > longest_whole * longest_whole;
}

}  // namespace murk
