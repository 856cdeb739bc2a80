#pragma once

#include "asset/material.hpp"
#include "bake/material/tiles.hpp"

namespace murk {

/// What an image's alpha becomes.
enum class AlphaUse : std::uint8_t {
    Ignore,
    CutOut,     // holes below the cutoff
    BlendSome,  // holes below the cutoff; the half-transparent texels blend
    BlendAll,   // holes below the cutoff; all else blends
    Fade,       // as BlendAll, with the colour scaled by alpha: for adding and subtracting
};

/// Alpha between these counts as half-transparent.
inline constexpr float clear_alpha = 0.1f;
inline constexpr float solid_alpha = 0.9f;

struct TextureRecipe {
    AlphaUse alpha_use = AlphaUse::Ignore;
    float alpha_scale = 1;
    float cutoff = 0;
    int frames = 1;  // side by side in the image; no more than its width
    int largest_side = 256;
    int palette = 0;
    std::vector<ImageTile> tiles;  // of one frame: each is shrunk alone, and has its own palette

    [[nodiscard]] IVec2 frame_size(const Image& image) const {
        return {image.width / frames, image.height};
    }
    [[nodiscard]] IVec2 shrunk_size(const Image& image) const;

    bool operator==(const TextureRecipe&) const = default;
};

/// One texture for each frame.
std::vector<Texture> bake_texture(const Image& image, const TextureRecipe& recipe);

/// Leaves at most `size` different texels, the hole included, and sets `palette_size`. A texture
/// that fits already is kept exactly; holes stay holes, and blending texels go on blending.
void reduce_to_palette(Texture& texture, int size);

}  // namespace murk
