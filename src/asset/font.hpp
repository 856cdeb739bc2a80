#pragma once

#include "asset/material.hpp"

namespace murk {

/// No size, offset or advance in a font is larger than this, in pixels.
inline constexpr int largest_font_measure = 4096;

struct Glyph {
    char32_t character = 0;
    std::uint32_t page = 0;
    IVec2 corner;     // top left, in the page
    IVec2 size;       // zero for a space
    IVec2 offset;     // from the pen, at the top of the line, to the glyph's top left
    int advance = 0;  // how far the pen then moves
};

struct Kerning {
    char32_t first = 0, second = 0;
    int amount = 0;  // added to the advance between them
};

struct Font {
    int line_height = 0;
    int base = 0;  // from the top of the line down to the baseline
    std::vector<Ref<Texture>> pages;
    std::vector<Glyph> glyphs;      // in order of character
    std::vector<Kerning> kernings;  // in order of first, then second

    /// Null if the font lacks the character.
    [[nodiscard]] const Glyph* find(char32_t character) const;
    [[nodiscard]] int kerning(char32_t first, char32_t second) const;
};

/// Puts glyphs and kernings in the order that look-ups need. Of two alike, the first is kept.
void sort_font(Font& font);

void validate(const Font& font);

}  // namespace murk
