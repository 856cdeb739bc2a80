#pragma once

#include "asset/font.hpp"

namespace murk::test {

/// Rows ending in `/`, of `#` for white, `o` for black, `+` for other ink and `.` for holes.
inline std::string glyph_picture(const Font& font, char32_t character) {
    const Glyph* glyph = font.find(character);
    if (!glyph) return "missing";
    const Texture& page = *font.pages[glyph->page];
    std::string picture;
    for (int y = 0; y < glyph->size.y; ++y) {
        for (int x = 0; x < glyph->size.x; ++x) {
            const Texel texel =
                page.texels[(glyph->corner.y + y) * page.width + glyph->corner.x + x];
            const char ink = texel == 0x7fff ? '#' : texel == texel_blend_bit ? 'o' : '+';
            picture += texel == 0 ? '.' : ink;
        }
        picture += '/';
    }
    return picture;
}

}  // namespace murk::test
