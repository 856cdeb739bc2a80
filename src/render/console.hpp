// The console's half of the renderer: a frame's geometry and interface, at 15 bits.
#pragma once

#include "frame/draw_list.hpp"
#include "render/outline_painter.hpp"
#include "render/plate_painter.hpp"
#include "render/surface_painter.hpp"

namespace murk {

class Console {
public:
    /// Both draw into the bound target, top row first. The world needs a depth buffer.
    void draw_world(const Frame& frame);
    void draw_interface(const Frame& frame);

    [[nodiscard]] const DrawList& last_draws() const { return draws_; }

private:
    void prepare_plates(const Frame& frame);
    void draw_sky(const Frame& frame);
    void draw_all(const std::vector<Draw>& draws, const Frame& frame);
    Surface surface_of(const Draw& draw, const Frame& frame);

    GpuAssets assets_;
    SurfacePainter painter_;
    DrawList draws_;
    GpuMesh triangles_;
    Mesh quads_;
    GpuMesh gpu_quads_;
    std::optional<gl::Program> gradient_;
    gl::Cover cover_;
    std::optional<PlatePainter> plates_;
    std::optional<OutlinePainter> outlines_;
};

}  // namespace murk
