#include "frame/triangle_sieve.hpp"

#include <algorithm>

namespace murk {
namespace {

// A vertex's marks. The lowest five say which planes of the view it is outside.
constexpr std::uint32_t outside_any = 31;
constexpr std::uint32_t at_near_plane = 32;
// So near a pixel's border that the GPU's rounding could snap it to the other side.
constexpr std::uint32_t snap_unsure = 64;

constexpr std::uint32_t not_kept = ~0U;

/// For the magnitudes that fit an int. std::floor is a library call on the first x86-64.
float round_down(float value) {
    const auto whole = static_cast<float>(static_cast<int>(value));
    return whole > value ? whole - 1 : whole;
}

}  // namespace

float warp_for(const View& view, const LookSettings& look) {
    if (!look.tessellate) return 0;
    const auto reach_of_side = [](const Mat4& lens) { return std::hypot(1.0f, 1 / lens[0][0]); };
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

void TriangleSieve::sift(const Mesh& source, const Batch& batch, bool double_sided, Mesh& kept,
                         std::vector<std::uint32_t>& near_indices) {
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

void TriangleSieve::project(const Vec3& position, Projected& result) const {
    const Vec3 offset = position - eye_;
    const Vec4 clip = offset_to_clip_[0] * offset.x + offset_to_clip_[1] * offset.y +
                      offset_to_clip_[2] * offset.z + offset_to_clip_[3];
    // Snapping can bring a vertex from just outside the picture onto its edge.
    const float edge = clip.w * 1.05f;
    const auto mark = [](bool condition, std::uint32_t bit) { return condition ? bit : 0; };
    result = {.batch = batches_,
              .marks = mark(-clip.x > edge, 1) | mark(clip.x > edge, 2) | mark(-clip.y > edge, 4) |
                       mark(clip.y > edge, 8) | mark(clip.z + clip.w < 0, 16),
              .kept_as = not_kept};
    if (clip.z + clip.w * 0.99f <= 0) {
        result.marks |= at_near_plane;
        return;
    }

    const Vec2 pixel = (Vec2{clip.x, -clip.y} / clip.w * 0.5f + 0.5f) * picture_size_;
    constexpr float exact_within = 2000;  // pixels; further out, areas no longer fit a float
    if (!(std::abs(pixel.x) < exact_within && std::abs(pixel.y) < exact_within)) {
        result.marks |= snap_unsure;
        return;
    }
    result.x = snaps_ ? round_down(pixel.x) : pixel.x;
    result.y = snaps_ ? round_down(pixel.y) : pixel.y;
    const float from_middle =
        std::max(std::abs(pixel.x - result.x - 0.5f), std::abs(pixel.y - result.y - 0.5f));
    if (snaps_ && from_middle > 0.498f) result.marks |= snap_unsure;
}

bool TriangleSieve::is_split(const Triangle& t) const {
    const float longest_squared =
        std::max({length_squared(t.a - t.b), length_squared(t.b - t.c), length_squared(t.c - t.a)});
    const float longest_whole = warp_ * t.bounds().distance(eye_);
    return longest_squared > longest_whole * longest_whole;
}

}  // namespace murk
