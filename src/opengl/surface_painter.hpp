// Draws triangles through the console's pixel pipeline.
#pragma once

#include <optional>

#include "opengl/gpu_assets.hpp"
#include "render/pass.hpp"

namespace murk {

/// How vertices reach the screen.
enum class VertexRoute { Far, Near };

class SurfacePainter {
public:
    explicit SurfacePainter(GpuAssets& assets) : assets_(assets) {}

    /// Gives every shader these constants.
    void bind(const PassConstants& constants);
    /// Binds them, and starts a pass with the depth test on.
    void begin(const PassConstants& constants);
    /// Draws from the bound mesh.
    void draw(VertexRoute route, const MaterialState& state, std::uint32_t first_index,
              std::uint32_t count);
    /// Turns blending, culling and the depth test and writes off, and puts the viewport back.
    void end();

private:
    struct Shader {
        gl::Program program;
        GLint scroll, texture_size, uv_lowest, uv_period, blend, skipped;

        explicit Shader(VertexRoute route);
    };

    void prepare(VertexRoute route, const MaterialState& state);

    GpuAssets& assets_;
    gl::Buffer block_;
    IVec2 picture_size_;
    std::uint32_t indices_unflushed_ = 0;
    std::array<std::optional<Shader>, 2> shaders_;  // by route
    std::optional<std::pair<VertexRoute, MaterialState>> prepared_;
};

}  // namespace murk
