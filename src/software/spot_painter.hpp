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
    void add_light(const SpotPlan& spot, const PassConstants& world, Framebuffer& target);

    Framebuffer paint_;  // is black between calls
    TrianglePainter triangles_{paint_};
};

}  // namespace murk::software
