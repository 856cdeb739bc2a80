// Colours the pixels that a triangle was found to cover.
#pragma once

#include "software/coverage.hpp"
#include "software/pixels.hpp"

namespace murk::software {

class Shading {
public:
    void begin(const PassConstants& constants);
    /// The surface's texture must last while it is in use.
    void use(const Surface& surface);
    void shade(const Shape& shape, const DepthPlane& depth, std::span<const Block> blocks,
               Framebuffer& target) const;

private:
    class FixedPointInterpolator;
    class FloatInterpolator;

    /// These two vectors are for u, v, u and v again.
    struct Sampler {
        const Texel* texels = nullptr;
        int width = 1;
        bool is_blank = true;
        Floats size{}, inset{}, scroll{};
        Floats repeats{};                    // 1 where whole numbers can be taken from the UVs
        Floats period{};                     // 1 repeats and 2 mirrors
        Floats least{}, most{};              // the UVs that clamping leaves
        Floats fixed_least{}, fixed_most{};  // the texels that fixed point can address
        Words wrap_u{}, wrap_v{};            // masks for those
    };

    template <bool blends, class Interpolator>
    void shade_blocks(const Interpolator& interpolator, const DepthPlane& depth, bool fogged,
                      std::span<const Block> blocks, Framebuffer& target) const;

    Dither dither_;
    Colours fog_colour_;
    std::array<std::array<float, 12>, 4> dissolving_{};  // the most fog at which a pixel is drawn
    float dissolving_fog_ = 1;
    bool affine_ = true;
    Sampler sampler_;
    Blend blend_ = Blend::Opaque;
};

}  // namespace murk::software
