#include "frame/occlusion.hpp"

#include <algorithm>

namespace murk {
namespace {

// What is hidden lies this many times deeper than what hides it, so no depth buffer ties them.
constexpr float depth_margin = 1.01f;

// These trade the cost of looking against what is found. No value of them can change a pixel.
constexpr float first_slice_end = 4;  // metres
constexpr float slice_ratio = 1.7f;
// A batch whose edges are all shorter than either hides little for its cost.
constexpr float shortest_edge = 0.75f;  // metres
constexpr float fewest_pixels = 20;
// In triangles that might be hidden: the cost of reading one triangle, and of any slice.
constexpr float triangle_cost = 4;
constexpr float slice_cost = 2500;

using ClipPoint = float __attribute__((vector_size(16)));
using ClipSides = int __attribute__((vector_size(16)));

ClipPoint to_clip(const Mat4& offset_to_clip, Vec3 offset) {
    const auto column = [&](int i) {
        const Vec4& c = offset_to_clip[i];
        return ClipPoint{c.x, c.y, c.z, c.w};
    };
    return column(0) * offset.x + column(1) * offset.y + column(2) * offset.z + column(3);
}

/// Which sides of the picture a point is well outside.
ClipSides sides_passed(ClipPoint p) {
    return ClipPoint{p[0], p[1], -p[0], -p[1]} > p[3] * 1.05f;
}

/// Depth must be w, and the order of the depth buffer must follow it.
bool is_plain_perspective(const Mat4& lens) {
    return lens[0] == Vec4{lens[0].x, 0, 0, 0} && lens[0].x > 0 &&
           lens[1] == Vec4{0, lens[1].y, 0, 0} && lens[1].y > 0 && lens[2].w == -1 &&
           lens[2].z < 0 && lens[3] == Vec4{0, 0, lens[3].z, 0} && lens[3].z < 0;
}

}  // namespace

void Occlusion::find(const Frame& frame, std::span<VisibleBatch> batches, TexelKindCache& texels) {
    nearest_ = infinity;
    const Mat4& lens = frame.view.projection;
    if (!frame.occlusion_culling || !is_plain_perspective(lens)) return;
    const float near = lens[3].z / (lens[2].z - 1);

    eye_ = frame.view.eye.position;
    offset_to_clip_ = frame.view.offset_to_clip();
    last_pixel_ = {frame.look.width - 1, frame.look.height - 1};
    tile_count_ = IVec2{last_pixel_} / OccluderOutline::tile_side + 1;
    tiles_.assign(std::size_t(tile_count_.x) * tile_count_.y, infinity);
    waiting_.reserve(OccluderOutline::most_edges / 2);
    waiting_.clear();
    outline_.begin(frame.view, frame.look, near);
    choose_slices(frame, near);
    list_candidates(frame.view, batches, texels);

    for (int slice = 0; slice < slice_count_ && pays(slice); ++slice) {
        const float end = slice_ends_[slice];
        std::erase_if(waiting_, [&](const Waiting& waiting) {
            if (waiting.furthest <= end) outline_.add(waiting.triangle);
            return waiting.furthest <= end;
        });
        for (Candidate& candidate : candidates_) {
            if (candidate.nearest < end && std::exchange(candidate.occludes, false))
                read_triangles(*candidate.visible, slice);
        }
        if (!outline_.mark_covered(tiles_, end * depth_margin)) continue;
        nearest_ = std::min(nearest_, end * depth_margin);
        for (Candidate& candidate : candidates_) {
            if (candidate.nearest <= end * depth_margin) continue;
            if (!candidate.measured) measure(candidate);
            candidate.visible->hidden = hides(candidate.low, candidate.high, candidate.nearest);
        }
        std::erase_if(candidates_,
                      [](const Candidate& candidate) { return candidate.visible->hidden; });
    }
}

void Occlusion::choose_slices(const Frame& frame, float near) {
    const Mat4& lens = frame.view.projection;
    const auto stored = [&](float depth) { return std::min(lens[3].z / depth - lens[2].z, 1.0f); };
    constexpr float stored_step = 0x1p-23f;  // of a 24-bit depth buffer
    const float deepest = frame.solid_distance() / depth_margin;
    slice_count_ = 0;
    for (float end = std::max(first_slice_end, 2 * near);
         slice_count_ < most_slices && end < deepest &&
         stored(end * depth_margin) - stored(end) > 16 * stored_step;
         end *= slice_ratio)
        slice_ends_[slice_count_++] = end;
}

void Occlusion::list_candidates(const View& view, std::span<VisibleBatch> batches,
                                TexelKindCache& texels) {
    const Vec3 forward = view.forward();
    const float pixels_a_unit = view.projection[1].y * last_pixel_.y / 2;
    const Material* material = nullptr;
    bool solid = false;
    candidates_.clear();
    for (VisibleBatch& visible : batches) {
        // A decal is pulled towards the eye by an amount that has no bound.
        if (visible.material->decal) continue;
        if (std::exchange(material, visible.material) != visible.material)
            solid = material->blend == Blend::Opaque && !texels.of(*material).holes;
        const Aabb& box = visible.batch->bounds;
        const float nearest =
            glm::dot(box.centre() - eye_, forward) - glm::dot(box.size(), glm::abs(forward)) / 2;
        const bool coarse = visible.batch->longest_edge > shortest_edge &&
                            visible.batch->longest_edge * pixels_a_unit > nearest * fewest_pixels;
        candidates_.push_back({&visible, nearest, solid && coarse});
    }
}

bool Occlusion::pays(int slice) const {
    std::size_t to_read = 0, behind = 0;
    for (const Candidate& candidate : candidates_) {
        const std::size_t triangles = candidate.visible->batch->index_count / 3;
        if (candidate.nearest >= slice_ends_[slice])
            behind += triangles;
        else if (candidate.occludes)
            to_read += triangles;
    }
    return behind > triangle_cost * to_read + slice_cost;
}

void Occlusion::read_triangles(const VisibleBatch& visible, int slice) {
    const Vertex* vertices = visible.mesh->vertices.data();
    const std::uint32_t* index = &visible.mesh->indices[visible.batch->first_index];
    const bool double_sided = visible.material->double_sided;
    for (const std::uint32_t* end = index + visible.batch->index_count; index != end; index += 3) {
        Triangle t{vertices[index[0]].position - eye_, vertices[index[1]].position - eye_,
                   vertices[index[2]].position - eye_};
        const float facing_away = glm::dot(t.cross(), t.a);
        if (!std::isfinite(facing_away)) continue;
        if (facing_away > 0) {
            if (!double_sided) continue;
            std::swap(t.b, t.c);
        }
        const ClipPoint a = to_clip(offset_to_clip_, t.a), b = to_clip(offset_to_clip_, t.b),
                        c = to_clip(offset_to_clip_, t.c);
        const ClipSides passed = sides_passed(a) & sides_passed(b) & sides_passed(c);
        if ((passed[0] | passed[1] | passed[2] | passed[3]) != 0) continue;
        const float furthest = std::max({a[3], b[3], c[3]});
        if (furthest <= slice_ends_[slice])
            outline_.add(t);
        else if (waiting_.size() < waiting_.capacity())
            waiting_.push_back({t, furthest});
    }
}

/// The box must be wholly in front of the eye.
void Occlusion::measure(Candidate& candidate) const {
    const Aabb& box = candidate.visible->batch->bounds;
    const Vec3 low = box.min - eye_, high = box.max - eye_;
    const ClipPoint xs{low.x, high.x, low.x, high.x}, ys{low.y, low.y, high.y, high.y};
    Vec2 least{infinity}, most{-infinity};
    for (const float z : {low.z, high.z}) {
        const auto part = [&](int i) {
            return xs * offset_to_clip_[0][i] + ys * offset_to_clip_[1][i] +
                   z * offset_to_clip_[2][i];
        };
        const ClipPoint w = part(3), x = part(0) / w, y = -part(1) / w;
        for (int i = 0; i < 4; ++i) {
            least = glm::min(least, {x[i], y[i]});
            most = glm::max(most, {x[i], y[i]});
        }
    }
    candidate.low = (least * 0.5f + 0.5f) * (last_pixel_ + 1.0f);
    candidate.high = (most * 0.5f + 0.5f) * (last_pixel_ + 1.0f);
    candidate.measured = true;
}

}  // namespace murk
