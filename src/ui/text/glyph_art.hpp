// The default font's drawings. Stems are two pixels wide because composite video erases a pattern
// that alternates every pixel.
#pragma once

#include <span>
#include <string_view>

namespace murk {

/// Glyphs drawn side by side, with spaces between them and `#` for ink. A line has rows 0 to 11:
/// capitals fill 2 to 9, small letters 4 to 9, and descenders reach 11.
struct GlyphStrip {
    std::u32string_view characters;
    int top_row;
    std::string_view rows;
};

/// Letters made by adding the drawing of a combining `mark` to each of `bases`.
struct AccentedLetters {
    char32_t mark;
    std::u32string_view letters;
    std::u32string_view bases;
};

std::span<const GlyphStrip> glyph_strips();
std::span<const AccentedLetters> accented_letters();

}  // namespace murk
