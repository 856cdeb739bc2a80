// The peer for a frame: the least that OpenGL can do to show the same view with its textures.
#pragma once

#include <map>

#include "frame/frame.hpp"
#include "opengl/gpu_assets.hpp"
#include "opengl/tube.hpp"

namespace murk::bench {

/// Draws whole visible chunks from buffers that stay on the GPU, and the actors as the frame has
/// already posed them. It has no sky, fog, blending or interface. The picture is the same size as
/// Murk's, and reaches the window in the same way.
class PlainPainter {
public:
    explicit PlainPainter(IVec2 picture_size);

    void draw(const Frame& frame, const WindowSettings& window);

private:
    void draw_plate(const Plate& plate);
    void draw_moving(const MovingMesh& moving, GpuMesh& buffers);
    void draw_batch(const Batch& batch, const Material& material);
    GLuint texture_of(const Material& material);

    gl::Target picture_;
    gl::Program program_;
    Tube tube_;
    std::map<const Mesh*, GpuMesh> chunks_;
    std::map<const void*, gl::Texture> textures_;
    GpuMesh actors_;
    GpuMesh held_;
    GpuMesh rectangle_;
};

}  // namespace murk::bench
