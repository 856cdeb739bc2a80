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
// The costs of reading one triangle and of any slice, counted in triangles that might be hidden.
constexpr float triangle_cost = 4;
constexpr float slice_cost = 2500;
constexpr std::size_t inner_view_cost = 4000;  // what hiding a screen or a mirror may save

/// Depth must be w, and the order of the depth buffer must follow it.
bool is_plain_perspective(const Mat4& lens) {
    return lens[0] == Vec4{lens[0].x, 0, 0, 0} && lens[0].x > 0 &&
           lens[1] == Vec4{0, lens[1].y, 0, 0} && lens[1].y > 0 && lens[2].w == -1 &&
           lens[2].z < 0 && lens[3] == Vec4{0, 0, lens[3].z, 0} && lens[3].z < 0;
}

}  // namespace

void Occlusion::find(const Frame& frame, std::span<VisibleBatch> batches, TexelKindCache& texels) {
    hides_nothing_ = true;
    const Mat4& lens = frame.view.projection;
    if (!frame.occlusion_culling || !is_plain_perspective(lens)) return;
    const float near = lens[3].z / (lens[2].z - 1);

    eye_ = frame.view.eye.position;
    offset_to_clip_ = frame.view.offset_to_clip();
    last_pixel_ = {frame.look.width - 1, frame.look.height - 1};
    tile_count_ = last_pixel_ / OccluderOutline::tile_side + 1;
    tiles_.assign(std::size_t(tile_count_.x) * tile_count_.y, infinity);
    waiting_.reserve(OccluderOutline::most_edges / 2);
    waiting_.clear();
    outline_.begin(frame.view, frame.look, near);
    choose_slices(frame, near);
    list_candidates(frame.view, batches, texels);

    for (int slice = 0; slice < slice_count_ && is_worth_reading(slice); ++slice) {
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
        hides_nothing_ = false;
        for (Candidate& candidate : candidates_) {
            if (candidate.nearest <= end * depth_margin) continue;
            if (!candidate.has_pixels) find_pixels(candidate);
            candidate.visible->hidden = hides(candidate.low, candidate.high, candidate.nearest);
        }
        std::erase_if(candidates_,
                      [](const Candidate& candidate) { return candidate.visible->hidden; });
    }
    list_neighbourhoods();
}

void Occlusion::list_neighbourhoods() {
    neighbourhoods_.resize(4 * tiles_.size());
    if (hides_nothing_) return;
    float* next = neighbourhoods_.data();
    for (int y = 0; y < tile_count_.y; ++y) {
        const float* row = &tiles_[y * tile_count_.x];
        const float* below = y + 1 < tile_count_.y ? row + tile_count_.x : row;
        for (int x = 0; x < tile_count_.x; ++x, next += 4) {
            const int right = std::min(x + 1, tile_count_.x - 1);
            const float wide = std::max(row[x], row[right]), tall = std::max(row[x], below[x]);
            simd::store(next,
                        simd::Floats{row[x], wide, tall, std::max({wide, tall, below[right]})});
        }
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
    const float pixels_per_unit = view.projection[1].y * last_pixel_.y / 2;
    const Material* material = nullptr;
    bool solid = false;
    candidates_.clear();
    for (VisibleBatch& visible : batches) {
        // An overlay is pulled towards the eye by an amount that has no bound.
        if (visible.material->overlay != Overlay::None) continue;
        if (std::exchange(material, visible.material) != visible.material)
            solid = material->blend == Blend::Opaque && !texels.of(*material).holes;
        const Aabb& box = visible.batch->bounds;
        const float nearest =
            glm::dot(box.centre() - eye_, forward) - glm::dot(box.size(), glm::abs(forward)) / 2;
        const bool coarse = visible.batch->longest_edge > shortest_edge &&
                            visible.batch->longest_edge * pixels_per_unit > nearest * fewest_pixels;
        candidates_.push_back({&visible, nearest, solid && coarse});
    }
}

bool Occlusion::is_worth_reading(int slice) const {
    std::size_t to_read = 0, behind = 0;
    for (const Candidate& candidate : candidates_) {
        const std::size_t triangles = candidate.visible->batch->index_count / 3;
        if (candidate.nearest >= slice_ends_[slice])
            behind += candidate.visible->material->is_live() ? inner_view_cost : triangles;
        else if (candidate.occludes)
            to_read += triangles;
    }
    return behind > triangle_cost * to_read + slice_cost;
}

/// Each lane works on one triangle.
MURK_INNER_LOOP void Occlusion::read_triangles(const VisibleBatch& visible, int slice) {
    using namespace simd;
    const Vertex* vertices = visible.mesh->vertices.data();
    const std::span<const std::uint32_t> indices = visible.indices();
    const Ints double_sided = Ints{} - (visible.material->double_sided ? 1 : 0);
    const Mat4 matrix = offset_to_clip_;
    const Vec3 eye = eye_;
    for (std::size_t first = 0; first < indices.size(); first += 12) {
        using Point = std::array<Floats, 3>;
        const auto corner = [&](std::size_t k) {
            const auto at = [&](std::size_t i) {
                return load<Floats>(vertices +
                                    indices[std::min(first + 3 * i, indices.size() - 3) + k]);
            };
            const std::array place = transpose(at(0), at(1), at(2), at(3));
            return Point{place[0] - eye.x, place[1] - eye.y, place[2] - eye.z};
        };
        const Point a = corner(0), b = corner(1), c = corner(2);
        const auto normal = [&](int i, int j) {
            return (b[i] - a[i]) * (c[j] - a[j]) - (c[i] - a[i]) * (b[j] - a[j]);
        };
        const Floats facing_away = normal(1, 2) * a[0] + normal(2, 0) * a[1] + normal(0, 1) * a[2];
        Ints keeps = (abs(facing_away) < infinity) & ((facing_away <= 0) | double_sided) &
                     (Ints{0, 3, 6, 9} < static_cast<int>(indices.size() - first));

        const auto row = [&](int i) {
            const auto of = [&](const Point& p) {
                return matrix[0][i] * p[0] + matrix[1][i] * p[1] + matrix[2][i] * p[2];
            };
            return Point{of(a), of(b), of(c)};
        };
        const Point depth = row(3);
        // Those that are well outside a side of the picture are left out.
        unrolled<2>([&](int axis) {
            const Point along = row(axis);
            const auto outside = [&](float sign) {
                return (along[0] * sign > depth[0]) & (along[1] * sign > depth[1]) &
                       (along[2] * sign > depth[2]);
            };
            keeps &= ~(outside(0.95f) | outside(-0.95f));
        });
        const Floats furthest = max(depth[0], max(depth[1], depth[2]));
        for (unsigned kept = bits_of(keeps); kept != 0; kept &= kept - 1) {
            const int i = std::countr_zero(kept);
            const auto offset = [&](int k) {
                return vertices[indices[first + 3 * i + k]].position - eye;
            };
            const int second = facing_away[i] > 0 ? 2 : 1;
            const Triangle triangle{offset(0), offset(second), offset(3 - second)};
            if (furthest[i] <= slice_ends_[slice])
                outline_.add(triangle);
            else if (waiting_.size() < waiting_.capacity())
                waiting_.push_back({triangle, furthest[i]});
        }
    }
}

/// The box must be wholly in front of the eye.
void Occlusion::find_pixels(Candidate& candidate) const {
    const Aabb& box = candidate.visible->batch->bounds;
    const Vec3 low = box.min - eye_, high = box.max - eye_;
    const simd::Floats xs{low.x, high.x, low.x, high.x}, ys{low.y, low.y, high.y, high.y};
    Vec2 least{infinity}, most{-infinity};
    for (const float z : {low.z, high.z}) {
        const auto part = [&](int i) {
            return xs * offset_to_clip_[0][i] + ys * offset_to_clip_[1][i] +
                   z * offset_to_clip_[2][i];
        };
        const simd::Floats w = part(3), x = part(0) / w, y = -part(1) / w;
        for (int i = 0; i < 4; ++i) {
            least = glm::min(least, {x[i], y[i]});
            most = glm::max(most, {x[i], y[i]});
        }
    }
    candidate.low = (least * 0.5f + 0.5f) * Vec2{last_pixel_ + 1};
    candidate.high = (most * 0.5f + 0.5f) * Vec2{last_pixel_ + 1};
    candidate.has_pixels = true;
}

}  // namespace murk
