#pragma once

#include "opengl/gpu_assets.hpp"

namespace murk {

class OutlinePainter {
public:
    /// The pass's constants must be bound.
    void draw(const Mesh& ends, bool tests_depth);

private:
    gl::Program program_ =
        gl::make_program({{GL_VERTEX_SHADER, {"scene", "attributes", "outline.vert"}},
                          {GL_FRAGMENT_SHADER, {"scene", "dither", "outline.frag"}}});
    GpuMesh ends_;
};

}  // namespace murk
