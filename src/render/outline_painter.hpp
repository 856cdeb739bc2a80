#pragma once

#include "frame/frame.hpp"
#include "render/gpu_assets.hpp"

namespace murk {

class OutlinePainter {
public:
    /// The scene block must be bound.
    void draw(std::span<const Outline> outlines);

private:
    gl::Program program_ =
        gl::make_program({{GL_VERTEX_SHADER, {"scene", "attributes", "outline.vert"}},
                          {GL_FRAGMENT_SHADER, {"scene", "dither", "outline.frag"}}});
    Mesh ends_;
    GpuMesh gpu_ends_;
};

}  // namespace murk
