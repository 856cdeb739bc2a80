// Throws out the triangles that would draw no pixel, and picks out those that need the near stage.
// A software driver spends ten times as long on each triangle as this does, and two in three go.
#pragma once

#include "asset/mesh.hpp"
#include "asset/settings.hpp"
#include "frame/view.hpp"
#include "frame/visible_batch.hpp"

namespace murk {

class Occlusion;

/// The longest edge that is left whole, as a fraction of its distance; 0 if none is split. A wide
/// view magnifies what is at its sides, so there it is less than `look.warp`.
float warp_for(const View& view, const LookSettings& look);

class TriangleSieve {
public:
    void aim(const View& view, const LookSettings& look);

    /// Copies the vertices that are needed to `kept`. Far triangles go to its indices, and near
    /// ones to `near_indices`. With an `occlusion`, those that it hides are thrown out too.
    void sift(const VisibleBatch& visible, const Occlusion* occlusion, Mesh& kept,
              std::vector<std::uint32_t>& near_indices);

private:
    struct Projected {
        float x = 0;  // pixels, snapped if the shader will snap them
        float y = 0;
        float depth = 0;  // 0 where x and y are of no use
        std::uint32_t marks = 0;
    };
    struct Corners;

    void project(const Corners& corners);
    /// Lists the triangles that are in view and, if `tests_area`, cover something.
    std::span<const std::uint32_t> list_candidates(const Corners& corners, bool tests_area,
                                                   bool double_sided);
    [[nodiscard]] bool covers_nothing(const Projected& a, const Projected& b, const Projected& c,
                                      bool double_sided) const;
    [[nodiscard]] bool is_split(const Triangle& triangle) const;

    Vec3 eye_;
    Mat4 offset_to_clip_{1};
    Vec2 picture_size_;
    bool snaps_ = true;
    float warp_ = 0;
    // Working space for one batch. The first two are by slot; see Corners.
    std::vector<Projected> projected_;
    std::vector<std::uint32_t> kept_as_;
    std::vector<std::uint32_t> candidates_;  // each triangle's first place in the batch's indices
    std::vector<std::uint32_t> needed_;      // slots, in the order that they are first used
};

}  // namespace murk
