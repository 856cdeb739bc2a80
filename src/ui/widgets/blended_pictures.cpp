#include "ui/widgets/blended_pictures.hpp"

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

Ref<Texture> BlendedPictures::get(const Content& content, const std::string& name, Blend blend) {
    std::pair key{name, blend};
    if (const auto known = copies_.find(key); known != copies_.end()) return known->second;
    Texture copy = *content.get<Texture>(name);
    for (Texel& texel : copy.texels) texel = blended_texel(texel, blend);
    return copies_[std::move(key)] = share(std::move(copy));
}

}  // namespace murk
