// Takes a pass's triangles from the world to the screen: subdivides, clips, snaps and fills them.
#pragma once

#include "software/rasteriser.hpp"
#include "software/tessellator.hpp"

namespace murk::software {

class TrianglePainter {
public:
    explicit TrianglePainter(Framebuffer& target) : rasteriser_(target) {}

    /// What is `distant` shows only where nothing else has been drawn.
    void draw(const Pass& pass, bool distant = false);

private:
    void draw_far(std::span<const std::uint32_t> indices, const Mesh& mesh,
                  const VertexStage& stage);
    void draw_near(const std::array<Point, 3>& corners, const VertexStage& stage, float warp);
    void draw_clipped(std::array<const ClipVertex*, 3> corners, const VertexStage& stage);

    std::array<ScreenVertex, 3 * 128> far_{};
    Tessellator tessellator_;
    std::vector<ClipVertex> near_;  // these two are by the tessellator's point
    std::vector<ScreenVertex> near_placed_;
    Rasteriser rasteriser_;
};

}  // namespace murk::software
