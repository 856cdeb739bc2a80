// Adds a spot's light to the picture. It follows spot.frag.glsl.
#pragma once

#include "render/spot_plan.hpp"
#include "software/triangle_painter.hpp"

namespace murk::software {

class SpotPainter {
public:
    void draw(const SpotPlan& spot, const Pass& paint, const PassConstants& world,
              Framebuffer& target);

private:
    struct LitBlock {
        Words amount;  // 128ths
        int at = 0;
    };

    /// Lists the blocks that the light reaches, and lets `paint_` be drawn only in those.
    void find_light(const SpotPlan& spot, const Framebuffer& target);
    void add_light(const SpotPlan& spot, const PassConstants& world, Framebuffer& target);

    Framebuffer paint_;  // is black between calls
    std::vector<LitBlock> lit_;
    TrianglePainter triangles_{paint_};
};

}  // namespace murk::software
