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
        std::uint64_t batch = 0;  // the `sift` that the rest is from
        float x = 0;              // pixels, snapped if the shader will snap them
        float y = 0;
        float depth = 0;  // 0 where x and y are not set
        std::uint32_t marks = 0;
        std::uint32_t kept_as = 0;
    };

    void project(const Vec3& position, Projected& result) const;
    [[nodiscard]] bool is_split(const Triangle& triangle) const;

    Vec3 eye_;
    Mat4 offset_to_clip_{1};
    Vec2 picture_size_;
    bool snaps_ = true;
    float warp_ = 0;
    std::uint64_t batches_ = 0;
    std::vector<Projected> projected_;  // by the source's vertex
};

}  // namespace murk
