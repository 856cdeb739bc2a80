// Adds a spot's light to the picture. It follows spot.frag.glsl.
#pragma once

#include "render/spot_plan.hpp"
#include "software/triangle_painter.hpp"

namespace murk::software {

class SpotPainter {
public:
    void draw(const SpotPlan& spot, const Pass& paint, const PassConstants& world,
              Framebuffer& target);
    /// Draws the opaque pass with `triangles`, whose target is `target`, and then adds the light.
    void draw_lit(const Pass& opaque, const SpotPlan& spot, TrianglePainter& triangles,
                  Framebuffer& target);

private:
    struct LitBlock {
        Words amount;  // 128ths
        int at = 0;
    };

    void clear(IVec2 size);
    /// Lists the blocks that the light reaches.
    void find_light(const SpotPlan& spot, const Framebuffer& target);
    void add_light(const SpotPlan& spot, const PassConstants& world, Framebuffer& target);

    Framebuffer paint_;
    std::vector<LitBlock> lit_;
    std::vector<std::uint8_t> is_lit_;  // of each block
    TrianglePainter triangles_{paint_};
};

}  // namespace murk::software
