// Draws a fixed camera's plate: background, foreground and depth in one pass.
#pragma once

#include "frame/frame.hpp"
#include "render/gpu_assets.hpp"

namespace murk {

class PlatePainter {
public:
    /// Fills the bound target's colour and depth. The scene block must be bound.
    void draw(const GpuPlate& plate, const Frame& frame);

private:
    [[nodiscard]] GLint uniform(const char* name) const;
    void describe_view(const View& view) const;
    void describe_shadows(const Frame& frame) const;

    gl::Program program_ =
        gl::make_program({{GL_VERTEX_SHADER, {"cover.vert"}},
                          {GL_FRAGMENT_SHADER, {"scene", "dither", "plate.frag"}}});
    gl::Cover cover_;
};

}  // namespace murk
