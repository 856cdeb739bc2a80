// Finds what opaque surfaces hide, so that leaving it out changes no pixel.
//
// It works outwards from the eye in slices of depth. The opaque triangles that end within a slice
// join an OccluderOutline, and each tile of the picture that is then covered hides all that lies
// deeper. It stops when too little is left behind the next slice to pay for the work.
#pragma once

#include "frame/frame.hpp"
#include "frame/occluder_outline.hpp"
#include "frame/texel_kinds.hpp"
#include "frame/visible_batch.hpp"

namespace murk {

class Occlusion {
public:
    /// Marks the batches that are hidden.
    void find(const Frame& frame, std::span<VisibleBatch> batches, TexelKindCache& texels);

    /// Nothing nearer than this is hidden.
    [[nodiscard]] float nearest() const { return nearest_; }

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

private:
    static constexpr int most_slices = 12;

    struct Candidate {
        VisibleBatch* visible;
        float nearest;  // depth
        bool occludes;  // until its triangles have been read
        bool measured = false;
        Vec2 low, high;  // pixels, once measured
    };

    [[nodiscard]] IVec2 tile_at(Vec2 pixel) const {
        const Vec2 within = glm::min(last_pixel_, glm::max(Vec2{0}, pixel));
        return IVec2{within} / OccluderOutline::tile_side;
    }
    void choose_slices(const Frame& frame, float near);
    void list_candidates(const View& view, std::span<VisibleBatch> batches, TexelKindCache& texels);
    [[nodiscard]] bool pays(int slice) const;
    void read_triangles(const VisibleBatch& visible, int slice);
    void measure(Candidate& candidate) const;

    Vec3 eye_;
    Mat4 offset_to_clip_{1};
    Vec2 last_pixel_;
    IVec2 tile_count_;
    std::vector<float> tiles_;  // the depth beyond which each is hidden
    float nearest_ = infinity;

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
