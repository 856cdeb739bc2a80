// Choosing glyphs and breaking lines, in the font's own pixels.
#pragma once

#include <string_view>

#include "asset/font.hpp"

namespace murk {

struct PlacedGlyph {
    const Font* font = nullptr;    // the one that has it
    const Glyph* glyph = nullptr;  // none for a character that takes no room
    int x = 0;                     // of the pen
};

/// Moves along one line, a character at a time.
class Pen {
public:
    explicit Pen(const Font& font) : font_(&font) {}

    /// Places a glyph from the font, or else from the default font, or else the fallback glyph.
    PlacedGlyph place(char32_t character);
    [[nodiscard]] int x() const { return x_; }

private:
    const Font* font_;
    char32_t previous_ = 0;
    int x_ = 0;
};

struct TextLine {
    std::string_view text;  // without the spaces or line end after it
    int width = 0;
};

/// Takes the first line off non-empty `text`. It is wider than `width` only if one glyph is.
TextLine take_line(std::string_view& text, const Font& font, int width);

}  // namespace murk
