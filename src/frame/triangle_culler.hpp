// Leaves out the triangles that would draw no pixel, which are about two in three, and marks those
// that must be clipped or subdivided.
#pragma once

#include "asset/settings.hpp"
#include "frame/vertex_slots.hpp"
#include "frame/view.hpp"
#include "frame/visible_batch.hpp"

namespace murk {

class Occlusion;

/// The longest edge that is left whole, as a fraction of its distance; 0 if none is split. A wide
/// view magnifies what is at its sides, so there it is less than `look.warp`.
float warp_for(const View& view, const LookSettings& look);

class TriangleCuller {
public:
    void begin(const View& view, const LookSettings& look);
    [[nodiscard]] Vec3 eye() const { return eye_; }

    /// Copies the vertices that are needed to `kept`. Far triangles go to its indices, and near
    /// ones to `near_indices`. With an `occlusion`, those that it hides are left out too.
    void cull(const VisibleBatch& visible, const Occlusion* occlusion, Mesh& kept,
              std::vector<std::uint32_t>& near_indices);

private:
    /// A triangle that the tests on four at a time did not rule out.
    struct Candidate {
        std::uint32_t first_corner;
        std::uint32_t flags;
    };

    /// Each number is in every lane.
    struct Projection {
        std::array<simd::Floats, 3> eye;
        std::array<std::array<simd::Floats, 4>, 4> rows;  // from an offset to clip space
        std::array<simd::Floats, 2> scale, middle;        // and from there to pixels
    };

    static constexpr std::size_t kept_at_once = 32;  // triangles

    void project(const VertexSlots& slots);
    std::span<Candidate> list_candidates(std::uint32_t index_count, bool double_sided,
                                         bool may_split, const Occlusion* occlusion);
    /// Settles what `list_candidates` left open. False if the triangle is to be left out.
    bool examine(Candidate& candidate, const VertexSlots& slots, const Occlusion* occlusion) const;
    void keep(std::span<const Candidate> triangles, const VertexSlots& slots,
              std::vector<Vertex>& vertices, std::vector<std::uint32_t>& indices);
    [[nodiscard]] bool is_split(const Triangle& triangle) const;

    Vec3 eye_;
    Projection projection_{};
    bool snaps_ = true;
    float warp_ = 0;
    // Working space for one batch. The first two are by slot.
    std::vector<simd::Floats> projected_;  // x and y in pixels, depth, and flags
    std::vector<std::uint32_t> kept_as_;
    std::vector<std::uint32_t> corners_;  // the slot of each
    std::vector<Candidate> candidates_, near_;
    std::array<Vertex, 3 * kept_at_once> copies_;
};

}  // namespace murk
