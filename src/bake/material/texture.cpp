#include "bake/material/texture.hpp"

#include <algorithm>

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

/// Fills the texels `to` from the pixels `from`.
void shrink_tile(const Image& image, const ImageTile& from, const ImageTile& to,
                 const TextureRecipe& recipe, Texture& texture) {
    const IVec2 size = to.high - to.low;
    const glm::dvec2 step = glm::dvec2{from.high - from.low} / glm::dvec2{size};
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const Vec4 mean =
                area_mean(image, {from.low.x + x * step.x, from.low.x + (x + 1) * step.x},
                          {from.low.y + y * step.y, from.low.y + (y + 1) * step.y},
                          recipe.alpha_use != AlphaUse::Ignore);
            texture.texels[(to.low.y + y) * texture.width + to.low.x + x] = to_texel(mean, recipe);
        }
    }
}

/// `owners` numbers each texel's tile from 1, and is 0 where there is none.
void reduce_each_tile(Texture& texture, const std::vector<std::size_t>& owners, std::size_t tiles,
                      int palette) {
    std::vector<Texture> parts(tiles + 1);
    for (std::size_t i = 0; i < owners.size(); ++i)
        parts[owners[i]].texels.push_back(texture.texels[i]);
    for (Texture& part : parts) {
        if (std::ssize(part.texels) > palette) reduce_to_palette(part, palette);
    }
    std::vector<std::size_t> taken(parts.size());
    for (std::size_t i = 0; i < owners.size(); ++i)
        texture.texels[i] = parts[owners[i]].texels[taken[owners[i]]++];
}

Texture bake_frame(const Image& image, int frame, const TextureRecipe& recipe) {
    const IVec2 left{int(std::int64_t{image.width} * frame / recipe.frames), 0};
    const IVec2 size = recipe.frame_size(image), shrunk = recipe.shrunk_size(image);
    Texture texture{shrunk.x, shrunk.y, recipe.palette};
    texture.texels.resize(std::size_t(shrunk.x) * shrunk.y);
    shrink_tile(image, {left, left + size}, {{0, 0}, shrunk}, recipe, texture);

    // Only a tile that is narrower than a texel can overlap another, and the larger one wins.
    std::vector<ImageTile> tiles = recipe.tiles;
    std::ranges::stable_sort(tiles, {}, [](const ImageTile& tile) {
        return std::min(tile.high.x - tile.low.x, tile.high.y - tile.low.y);
    });
    const TileFit fit{tiles, size, shrunk};
    std::vector<std::size_t> owners(texture.texels.size());
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        const ImageTile to = fit.shrunk(tiles[i]);
        if (size != shrunk)
            shrink_tile(image, {left + tiles[i].low, left + tiles[i].high}, to, recipe, texture);
        for (int y = to.low.y; y < to.high.y; ++y)
            std::fill_n(&owners[y * shrunk.x + to.low.x], to.high.x - to.low.x, i + 1);
    }
    if (recipe.palette > 0) reduce_each_tile(texture, owners, tiles.size(), recipe.palette);
    return texture;
}

}  // namespace

IVec2 TextureRecipe::shrunk_size(const Image& image) const {
    const IVec2 size = frame_size(image);
    const double scale = std::min(1.0, double(largest_side) / std::max(size.x, size.y));
    return glm::max(IVec2{std::lround(size.x * scale), std::lround(size.y * scale)}, 1);
}

std::vector<Texture> bake_texture(const Image& image, const TextureRecipe& recipe) {
    std::vector<Texture> frames;
    frames.reserve(recipe.frames);
    for (int frame = 0; frame < recipe.frames; ++frame) {
        frames.push_back(bake_frame(image, frame, recipe));
    }
    return frames;
}

}  // namespace murk
