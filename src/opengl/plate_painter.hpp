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
    /// Draws in every way that the two above can, so that the driver compiles them now. It spoils
    /// the bound target.
    void rehearse(const GpuPlate& plate, const Frame& frame);

private:
    static gl::Program make_program(const char* shadows);
    static void prepare(const gl::Program& program, const GpuPlate& plate, const View& view,
                        Aspect aspect);
    void draw_bare(const GpuPlate& plate, const View& view, Aspect aspect, GLenum depth_test) const;
    void draw_shadows(const GpuPlate& plate, const Frame& frame,
                      std::span<const PlacedShadow> shadows, GLenum depth_test) const;
    void describe_shadows(std::span<const PlacedShadow> shadows) const;

    gl::Program bare_ = make_program("plate_bare");
    gl::Program shadowed_ = make_program("plate_shadows");
    gl::Cover cover_;
};

}  // namespace murk
