// Takes a pass's triangles from the world to the screen: subdivides, clips, snaps and fills them.
#pragma once

#include "render/spot_plan.hpp"
#include "software/rasteriser.hpp"
#include "software/tessellator.hpp"

namespace murk::software {

class TrianglePainter {
public:
    explicit TrianglePainter(Framebuffer& target);

    /// What is `distant` shows only where nothing else has been drawn.
    void draw(const Pass& pass, bool distant = false);
    /// Draws the opaque pass, and the spot's first step into `paint`. When this returns the depth
    /// is complete, and `finish` then completes the colours.
    void start(const Pass& opaque, const SpotPlan& spot, const PaintLayer& paint);
    void finish() { rasteriser_.end(); }

private:
    void fill(const Pass& pass, const VertexStage& stage, const SpotPlan* spot);
    void draw_far(std::span<const std::uint32_t> indices, const Mesh& mesh,
                  const VertexStage& stage);
    void draw_near(const std::uint32_t* indices, const Mesh& mesh, const VertexStage& stage,
                   float warp);
    void draw_clipped(Corners corners, const VertexStage& stage);
    [[nodiscard]] bool is_inside(int point) const;

    std::uint64_t painted_ = 0;  // for Rasteriser::fill
    Tessellator tessellator_;
    std::vector<ClipVertices> near_;  // the tessellator's points, in fours
    std::vector<ScreenVertex> placed_;
    std::vector<Corners> triangles_;  // of `placed_`
    Rasteriser rasteriser_;
};

}  // namespace murk::software
