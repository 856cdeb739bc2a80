// Takes a pass's triangles from the world to the screen: subdivides, clips, snaps and fills them.
#pragma once

#include "software/rasteriser.hpp"
#include "software/tessellator.hpp"

namespace murk::software {

class TrianglePainter {
public:
    explicit TrianglePainter(Framebuffer& target);

    /// What is `distant` shows only where nothing else has been drawn.
    void draw(const Pass& pass, bool distant = false);

private:
    void draw_far(std::span<const std::uint32_t> indices, const Mesh& mesh,
                  const VertexStage& stage);
    void draw_near(const std::uint32_t* indices, const Mesh& mesh, const VertexStage& stage,
                   float warp);
    void draw_clipped(Corners corners, const VertexStage& stage);
    [[nodiscard]] bool is_inside(int point) const;

    Tessellator tessellator_;
    std::vector<ClipVertices> near_;  // the tessellator's points, in fours
    std::vector<ScreenVertex> placed_;
    std::vector<Corners> triangles_;  // of `placed_`
    Rasteriser rasteriser_;
};

}  // namespace murk::software
