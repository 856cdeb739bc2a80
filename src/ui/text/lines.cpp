#include "ui/text/lines.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "ui/text/default_font.hpp"

namespace murk {
namespace {

constexpr char32_t no_break_space = 0xa0, soft_hyphen = 0xad, zero_width_space = 0x200b;
/// This is far off any screen, and small enough to scale without overflow.
constexpr int furthest_pen = 1 << 20;

bool is_between(char32_t character, char32_t first, char32_t last) {
    return character >= first && character <= last;
}

bool is_one_of(char32_t character, std::u32string_view set) {
    return set.find(character) != std::u32string_view::npos;
}

bool is_breaking_space(char32_t c) {
    return c == ' ' || c == '\t' || c == '\r' || c == zero_width_space || c == 0x3000;
}

/// Is true for controls, joiners, direction marks, variation selectors and the byte-order mark.
bool takes_no_room(char32_t c) {
    return c < ' ' || is_between(c, 0x7f, 0x9f) || c == soft_hyphen ||
           is_between(c, zero_width_space, 0x200f) || is_between(c, 0xfe00, 0xfe0f) || c == 0xfeff;
}

/// Returns the character to show where a font lacks an unusual space or hyphen.
char32_t plain_form(char32_t c) {
    if (c == no_break_space || is_between(c, 0x2000, 0x200a) || c == 0x202f || c == 0x3000) {
        return ' ';
    }
    return is_between(c, 0x2010, 0x2012) || c == 0x2212 ? U'-' : c;
}

/// Chinese and Japanese are written without spaces. Korean has them.
bool is_unspaced_script(char32_t c) {
    return is_between(c, 0x2e80, 0x9fff) || is_between(c, 0xf900, 0xfaff) ||
           is_between(c, 0xff00, 0xffef) || is_between(c, 0x20000, 0x3ffff);
}

bool may_break_between(char32_t before, char32_t after) {
    if (is_breaking_space(before)) return true;
    if (!is_unspaced_script(before) && !is_unspaced_script(after)) {
        return is_one_of(before, U"-–—") && is_between(after | 0x20, 'a', 'z');
    }
    return !is_one_of(before, U"([“‘「『（【《〈") &&
           !is_one_of(after, U".,:;!?)]”’…、。，．：；！？」』）】》〉ーっゃゅょッャュョ々");
}

}  // namespace

PlacedGlyph Pen::place(char32_t character) {
    if (character == '\t') character = ' ';
    if (takes_no_room(character)) return {};
    PlacedGlyph placed;
    for (const Font* font : {font_, default_font().get()}) {
        placed = {font, font->find(character)};
        if (!placed.glyph) placed.glyph = font->find(plain_form(character));
        if (placed.glyph) break;
    }
    if (!placed.glyph) placed.glyph = placed.font->find(replacement_character);
    placed.x = x_ + placed.font->kerning(previous_, character);
    x_ = std::clamp(placed.x + placed.glyph->advance, -furthest_pen, furthest_pen);
    previous_ = character;
    return placed;
}

TextLine take_line(std::string_view& text, const Font& font, int width) {
    struct Break {
        TextLine line;
        std::string_view rest;
    };
    std::string_view whole = text;
    Pen pen{font};
    TextLine line{whole.substr(0, 0)};
    Break last_break;
    char32_t previous = 0;
    while (!text.empty()) {
        const Break here{line, text};
        const char32_t character = take_character(text);
        if (character == '\n') break;
        pen.place(character);
        if (!is_breaking_space(character)) {
            if (line.text.empty() && pen.x() > width) {  // no room for the indent
                whole = here.rest;
                pen = Pen{font};
                pen.place(character);
            }
            if (!line.text.empty() && may_break_between(previous, character)) last_break = here;
            if (!line.text.empty() && pen.x() > width && pen.x() > line.width) {
                const Break& chosen = last_break.line.text.empty() ? here : last_break;
                text = chosen.rest;
                return chosen.line;
            }
            line = {whole.substr(0, whole.size() - text.size()), pen.x()};
        }
        previous = character;
    }
    return line;
}

}  // namespace murk
