// The console's half of the renderer: a frame's geometry and interface, at 15 bits.
#pragma once

#include "frame/draw_list.hpp"
#include "render/outline_painter.hpp"
#include "render/plate_painter.hpp"
#include "render/surface_painter.hpp"

namespace murk {

class Console {
public:
    /// Top row first. `scene` needs a depth buffer, and is left bound.
    void draw_world(const Frame& frame, const gl::Target& scene);
    /// Into the bound target, which needs a depth buffer too.
    void draw_interface(const Frame& frame);
    /// A driver compiles for each way of drawing when it first meets it, which would stall a frame
    /// in play. Each call meets it with one more, and draws no pixel, until none is left.
    void rehearse(const Frame& frame, const gl::Target& scene);

    [[nodiscard]] const DrawList& last_draws() const { return draws_; }

private:
    void prepare_plates(const Frame& frame, IVec2 size);
    PlatePainter& plates();
    void draw_sky(const Frame& frame);
    void draw_all(const std::vector<Draw>& draws, const Frame& frame);
    Coating coating_of(const Draw& draw, const Frame& frame);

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
    std::size_t rehearsed_ = 0;
};

}  // namespace murk
