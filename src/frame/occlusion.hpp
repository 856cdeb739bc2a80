// Finds what opaque surfaces hide, so that leaving it out changes no pixel.
//
// It works outwards from the eye in slices of depth. The opaque triangles that end within a slice
// join an OccluderOutline, and each tile of the picture that is then covered hides all that lies
// deeper. It stops when too little is left behind the next slice to be worth the work.
#pragma once

#include "core/simd.hpp"
#include "frame/frame.hpp"
#include "frame/occluder_outline.hpp"
#include "frame/texel_kinds.hpp"
#include "frame/visible_batch.hpp"

namespace murk {

class Occlusion {
public:
    /// Marks the batches that are hidden.
    void find(const Frame& frame, std::span<VisibleBatch> batches, TexelKindCache& texels);

    [[nodiscard]] bool hides_nothing() const { return hides_nothing_; }

    /// Whether all that is within these pixels, at this depth or more, is hidden.
    [[nodiscard]] bool hides(Vec2 low, Vec2 high, float depth) const {
        // Snapping, and the rule for pixels on an edge, may each reach a little further.
        const IVec2 first = tile_at(low - 1.0f), last = tile_at(high + 1.0f);
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                if (!(tiles_[y * tile_count_.x + x] < depth)) return false;
            }
        }
        return true;
    }

    /// `test` takes pixels that are greater by this much, and so are never negative.
    static constexpr float pixel_offset = 2000;

    struct Masks {
        simd::Ints hidden;  // in the first two tiles each way
        simd::Ints sure;    // It reaches no other tile.
    };

    /// A quick form of `hides` for four rectangles, with their x and then their y.
    [[nodiscard]] Masks test(const std::array<simd::Floats, 2>& low,
                             const std::array<simd::Floats, 2>& high, simd::Floats depth) const {
        using namespace simd;
        // Each of these has four x and four y.
        const Words last = narrow(Ints{} + last_pixel_.x, Ints{} + last_pixel_.y);
        const auto tiles = [&](const std::array<Floats, 2>& place, int shift) {
            const Words pixels = narrow(truncate(place[0]), truncate(place[1]));
            return clamp(pixels + words(shift - static_cast<int>(pixel_offset)), Words{}, last) /
                   OccluderOutline::tile_side;
        };
        const Words first = tiles(low, -1), more = tiles(high, 1) - first;
        const auto joined = [](Words both) {
            return __builtin_shufflevector(both, both, 0, 4, 1, 5, 2, 6, 3, 7);
        };
        const Words few = min(joined(more), words(1));
        const Ints index =
            multiply_pairs(joined(first), as<Words>(Ints{} + (4 | 4 * tile_count_.x << 16))) +
            multiply_pairs(few, as<Words>(Ints{} + (1 | 2 << 16)));
        const float* table = neighbourhoods_.data();
        return {Floats{table[index[0]], table[index[1]], table[index[2]], table[index[3]]} < depth,
                as<Ints>(few) == as<Ints>(joined(more))};
    }

private:
    static constexpr int most_slices = 12;

    struct Candidate {
        VisibleBatch* visible;
        float nearest;  // depth
        bool occludes;  // until its triangles have been read
        bool has_pixels = false;
        Vec2 low, high;  // pixels
    };

    [[nodiscard]] IVec2 tile_at(Vec2 pixel) const {
        const Vec2 within = glm::min(Vec2{last_pixel_}, glm::max(Vec2{0}, pixel));
        return IVec2{within} / OccluderOutline::tile_side;
    }
    void choose_slices(const Frame& frame, float near);
    void list_candidates(const View& view, std::span<VisibleBatch> batches, TexelKindCache& texels);
    [[nodiscard]] bool is_worth_reading(int slice) const;
    void read_triangles(const VisibleBatch& visible, int slice);
    void list_neighbourhoods();
    void find_pixels(Candidate& candidate) const;

    Vec3 eye_;
    Mat4 offset_to_clip_{1};
    IVec2 last_pixel_;
    IVec2 tile_count_;
    std::vector<float> tiles_;  // the depth beyond which each is hidden
    /// For each tile: its depth, and the greatest of it and the tile to the right, the tile below,
    /// and all four.
    std::vector<float> neighbourhoods_;
    bool hides_nothing_ = true;

    int slice_count_ = 0;
    std::array<float, most_slices> slice_ends_{};
    struct Waiting {
        Triangle triangle;  // about the eye
        float furthest;
    };
    std::vector<Waiting> waiting_;  // those read that end in a later slice
    std::vector<Candidate> candidates_;
    OccluderOutline outline_;
};

}  // namespace murk
