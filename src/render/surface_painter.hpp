// Draws triangles through the console's pixel pipeline.
#pragma once

#include <optional>

#include "render/gpu_assets.hpp"
#include "render/scene_block.hpp"

namespace murk {

/// How vertices reach the screen.
enum class VertexRoute { Far, Near };

/// What a run of triangles looks like just now.
struct Coating {
    const GpuTexture* texture = nullptr;
    Vec2 scroll;
    Wrap wrap_u = Wrap::Repeat;
    Wrap wrap_v = Wrap::Repeat;
    Blend blend = Blend::Opaque;
    bool double_sided = true;
    bool decal = false;

    bool operator==(const Coating&) const = default;
};

class SurfacePainter {
public:
    /// Starts a pass. Whatever GL state the painter needs is set afresh after this.
    void begin(const SceneBlock& block);
    /// Draws from the bound mesh.
    void draw(VertexRoute route, const Coating& coating, std::uint32_t first_index,
              std::uint32_t count);
    /// Turns blending, culling and depth writes off, and puts the viewport back.
    void end();

private:
    struct Shader {
        gl::Program program;
        GLint scroll, texture_size, uv_lowest, uv_period, blend;

        explicit Shader(VertexRoute route);
    };

    void prepare(VertexRoute route, const Coating& coating);

    gl::Buffer block_;
    IVec2 picture_size_;
    std::uint32_t indices_unflushed_ = 0;
    std::array<std::optional<Shader>, 2> shaders_;  // by route
    std::optional<std::pair<VertexRoute, Coating>> prepared_;
};

}  // namespace murk
