// Draws a fixed camera's plate: background, foreground and depth in one pass.
#pragma once

#include "frame/frame.hpp"
#include "opengl/gpu_assets.hpp"

namespace murk {

/// The shader is slow without a GPU, so a plate that does not pan is shaded ahead of its cut, and
/// after that only when it changes and where there are shadows. The pass's constants must be bound.
class PlatePainter {
public:
    /// Brings `plate.shaded` up to date, and may leave it bound.
    void shade(GpuPlate& plate, const View& view, const LookSettings& look);
    /// Fills the colour and depth of `scene`, and leaves it bound.
    void draw(GpuPlate& plate, const Frame& frame, std::span<const PlacedShadow> shadows,
              const gl::Target& scene);
    /// Draws it again in the bound target, wherever nothing nearer has been drawn.
    void restore(const GpuPlate& plate, const Frame& frame, std::span<const PlacedShadow> shadows);

private:
    void prepare(const GpuPlate& plate, const View& view, Aspect aspect);
    [[nodiscard]] GLint uniform(const char* name) const;
    void describe_shadows(std::span<const PlacedShadow> shadows) const;

    gl::Program program_ =
        gl::make_program({{GL_VERTEX_SHADER, {"cover.vert"}},
                          {GL_FRAGMENT_SHADER, {"scene", "dither", "plate.frag"}}});
    gl::Cover cover_;
};

}  // namespace murk
