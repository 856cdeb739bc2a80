#include "bake/material/texture.hpp"

#include <algorithm>

#include "bake/material/palette.hpp"

namespace murk {
namespace {

/// A run of pixels along one axis, whose ends may cut a pixel.
struct PixelSpan {
    double from, to;

    [[nodiscard]] double share_of(int pixel) const {
        return std::min(to, pixel + 1.0) - std::max(from, double(pixel));
    }
};

/// The mean over an area, colour as 0..255 and alpha as 0..1. Clear pixels lend no colour.
Vec4 area_mean(const Image& image, PixelSpan across, PixelSpan down, bool use_alpha) {
    glm::dvec3 colour{0};
    double covered = 0;
    for (int y = int(down.from); y < down.to && y < image.height; ++y) {
        for (int x = int(across.from); x < across.to && x < image.width; ++x) {
            const Rgba8 pixel = image.pixels[std::size_t(y) * image.width + x];
            const double weight =
                across.share_of(x) * down.share_of(y) * (use_alpha ? pixel.a / 255.0 : 1.0);
            colour += glm::dvec3{to_vec3(pixel)} * weight;
            covered += weight;
        }
    }
    if (covered <= 0) return Vec4{0};
    return {colour / covered, covered / ((across.to - across.from) * (down.to - down.from))};
}

Texel to_texel(Vec4 mean, const TextureRecipe& recipe) {
    const AlphaUse use = recipe.alpha_use;
    const float alpha = mean.a * recipe.alpha_scale;
    if (use != AlphaUse::Ignore && alpha < recipe.cutoff) return 0;
    const Rgba8 c = to_rgba8(Vec3{mean} * (use == AlphaUse::Fade ? alpha : 1));
    const auto colour = Texel(c.r >> 3 | (c.g >> 3) << 5 | (c.b >> 3) << 10);
    const bool blends =
        use >= AlphaUse::BlendAll || (use == AlphaUse::BlendSome && alpha < solid_alpha);
    if (blends) return colour | texel_blend_bit;
    if (colour != 0) return colour;
    // Among texels that blend, the top bit is taken: the darkest blue stands in for black.
    return use == AlphaUse::BlendSome ? Texel{1 << 10} : texel_blend_bit;
}

Texture bake_frame(const Image& image, int frame, const TextureRecipe& recipe) {
    const int left = int(std::int64_t{image.width} * frame / recipe.frames);
    const int width = image.width / recipe.frames;
    const double scale = std::min(1.0, double(recipe.largest_side) / std::max(width, image.height));
    Texture texture{std::max(1, int(std::lround(width * scale))),
                    std::max(1, int(std::lround(image.height * scale)))};
    const double step_x = double(width) / texture.width;
    const double step_y = double(image.height) / texture.height;
    for (int y = 0; y < texture.height; ++y) {
        for (int x = 0; x < texture.width; ++x) {
            const Vec4 mean =
                area_mean(image, {left + x * step_x, left + (x + 1) * step_x},
                          {y * step_y, (y + 1) * step_y}, recipe.alpha_use != AlphaUse::Ignore);
            texture.texels.push_back(to_texel(mean, recipe));
        }
    }
    reduce_to_palette(texture, recipe.palette);
    return texture;
}

}  // namespace

std::vector<Texture> bake_texture(const Image& image, const TextureRecipe& recipe) {
    std::vector<Texture> frames;
    frames.reserve(recipe.frames);
    for (int frame = 0; frame < recipe.frames; ++frame) {
        frames.push_back(bake_frame(image, frame, recipe));
    }
    return frames;
}

}  // namespace murk
