#pragma once

#include "frame/frame.hpp"
#include "render/gpu_assets.hpp"

namespace murk {

class OutlinePainter {
public:
    /// What is hidden is drawn dim. The scene block must be bound, and the depth test off.
    void draw(std::span<const Outline> outlines);

private:
    gl::Program program_ =
        gl::make_program({{GL_VERTEX_SHADER, {"scene", "attributes", "outline.vert"}},
                          {GL_FRAGMENT_SHADER, {"scene", "dither", "outline.frag"}}});
    Mesh ends_;
    GpuMesh gpu_ends_;
};

}  // namespace murk
