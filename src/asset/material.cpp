#include "asset/material.hpp"

#include <algorithm>

#include "core/serial.hpp"

namespace murk {
namespace {

Texel blended_texel(Texel texel, Blend blend) {
    constexpr Texel stands_for_black = 1 << 10;  // in a picture, where 0 is a hole
    constexpr Texel high_bits = 0x1e << 10 | 0x1e << 5 | 0x1e;
    if (texel == 0) return 0;
    if (texel == stands_for_black) return texel_blend_bit;
    // A half-transparent texel adds or subtracts half as much.
    const bool halved = (texel & texel_blend_bit) != 0 && blend != Blend::Average;
    return static_cast<Texel>((halved ? (texel & high_bits) >> 1 : texel) | texel_blend_bit);
}

}  // namespace

void blend_wholly(Texture& picture, Blend blend) {
    for (Texel& texel : picture.texels) texel = blended_texel(texel, blend);
}

void validate(const Texture& texture) {
    require(texture.width > 0 && texture.height > 0 &&
                texture.texels.size() == std::size_t(texture.width) * std::size_t(texture.height),
            "a texture is not the size it claims");
}

void validate(const Material& material) {
    for (const Ref<Texture>& frame : material.frames) {
        require(frame != nullptr, "a material lacks a texture");
        validate(*frame);
    }
    require(material.blend <= Blend::Quarter && material.wrap_u <= Wrap::Mirror &&
                material.wrap_v <= Wrap::Mirror,
            "a material has an unknown mode");
    require(
        is_finite({material.scroll, material.frames_per_second}) && material.frames_per_second >= 0,
        "a material has an impossible speed");
    require(material.overlay <= Overlay::Decal, "a material is an unknown kind of overlay");
    require(
        material.fade.size() != 1 &&
            std::ranges::all_of(material.fade, [](float part) { return part >= 0 && part <= 1; }),
        "a material has an impossible fade");
    const Pane pane = material.pane.value_or(Pane{});
    require(is_finite(pane.tint + pane.haze), "a pane has an impossible colour");
}

}  // namespace murk
