// Fills triangles that are already on the screen.
#pragma once

#include "software/interpolators.hpp"

namespace murk::software {

/// Blocks of pixels are queued and then shaded in long runs, since a loop over the few in one
/// triangle would end before the processor had got up to speed.
class Rasteriser {
public:
    explicit Rasteriser(Framebuffer& target) : target_(target) {}

    void begin(const PassConstants& constants);
    void use(MaterialState state);
    void fill(const ScreenVertex& a, const ScreenVertex& b, const ScreenVertex& c);
    /// Draws what is queued, and lets go of the texture.
    void end();

private:
    struct Queued {
        DepthPlane depth;
        FixedPointInterpolator interpolator;
    };

    void flush();
    void shade_with_floats(std::span<const Block> blocks, const DepthPlane& depth,
                           const FloatInterpolator& interpolator);
    template <bool blends, bool fogged>
    void shade(Block block, const DepthPlane& depth, const Fragments& fragments,
               const Planes& planes) const;

    Framebuffer& target_;
    Dither dither_;
    Colours fog_colour_;
    std::array<std::array<float, 12>, 4> dissolving_{};  // the most fog at which a pixel is drawn
    float dissolving_fog_ = 1;
    bool affine_ = true;
    MaterialState state_;
    Sampler sampler_;

    std::array<Queued, 24> triangles_{};
    int triangle_count_ = 0;
    std::vector<Block> blocks_;
    std::size_t block_count_ = 0;
    bool fogged_ = false;  // whether any of them is
};

}  // namespace murk::software
