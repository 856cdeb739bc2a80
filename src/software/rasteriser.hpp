// Fills triangles that are already on the screen.
#pragma once

#include "software/coverage.hpp"
#include "software/visibility_buffer.hpp"

namespace murk::software {

/// An opaque triangle writes only its depth and its number, and what is still in view at the end is
/// shaded then. A blended one, or one that needs a GeneralInterpolator, is shaded at once.
class Rasteriser {
public:
    explicit Rasteriser(Framebuffer& target) : target_(target), visible_(target) {}

    /// `paint` may be null, and must otherwise last until `end`.
    void begin(const PassConstants& constants, const PaintLayer* paint);
    /// The state's texture must last until `end`.
    void use(const MaterialState& state);
    /// `painted` has a bit for each triangle that is not black in the paint layer. It repeats
    /// after 64.
    void fill(const ScreenVertex* vertices, std::span<const Corners> triangles,
              std::uint64_t painted);
    /// Shades what is waiting.
    void end();

private:
    /// Some triangles and the strips that they cover.
    struct Scanned {
        const ScreenVertex* vertices;
        std::span<const Corners> triangles;
        std::span<const Strip> strips;
        std::uint64_t painted;
    };

    [[nodiscard]] Shape shape_of(const Scanned& scanned, int triangle) const;
    /// For triangles that are sure to hide whatever they cover.
    void fill_solid(const Scanned& scanned);
    /// For triangles that blend, or may have holes or dissolve.
    void fill_each(const Scanned& scanned);
    void fill_blocks(const Shape& shape, std::span<const Block> blocks);
    void shade_general(const Shape& shape, const Mapping& mapping, std::span<const Block> blocks);

    Framebuffer& target_;
    Scanner scanner_;
    VisibilityBuffer visible_;
    PixelShader shader_;
    const PaintLayer* paint_ = nullptr;
    // The most fog at which each pixel is drawn, for each half of the dither pattern.
    std::array<std::array<float, block_pixels>, 2> most_fog_{};
    float dissolving_fog_ = 1;
    bool affine_ = true;
    Floats picture_size_{};
    MaterialState state_;
    Sampler sampler_;
    std::vector<Block> blocks_;  // of one triangle
};

}  // namespace murk::software
