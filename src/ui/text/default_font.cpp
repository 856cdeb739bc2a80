#include "ui/text/default_font.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <map>

#include "core/text.hpp"
#include "ui/text/glyph_art.hpp"

namespace murk {
namespace {

constexpr int drawing_height = 12, baseline_row = 10, capital_row = 2, small_row = 4;
constexpr int space_advance = 4, default_page_size = 256;
constexpr char32_t first_mark = 0x300, last_mark = 0x36f;
constexpr char32_t side_caron = 0x315, ogonek = 0x328;

struct Drawing {
    int width = 0;
    std::array<std::uint32_t, drawing_height> rows{};  // bit 0 is the leftmost pixel

    [[nodiscard]] int top() const {
        return int(std::ranges::find_if(rows, [](auto row) { return row != 0; }) - rows.begin());
    }
};

using Drawings = std::map<char32_t, Drawing>;

void read_strip(const GlyphStrip& strip, Drawings& drawings) {
    int row = strip.top_row;
    for (const std::string_view line : split(trim(strip.rows), '\n')) {
        const std::vector<std::string_view> pieces = split_words(line);
        assert(pieces.size() == strip.characters.size());
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            Drawing& drawing = drawings[strip.characters[i]];
            drawing.width = int(pieces[i].size());
            for (int x = 0; x < drawing.width; ++x) {
                if (pieces[i][x] == '#') drawing.rows.at(row) |= 1u << x;
            }
        }
        ++row;
    }
}

/// Drops one of two like rows from a tall letter, to leave a gap under its accent.
void shorten(Drawing& letter) {
    const auto first = letter.rows.begin() + capital_row, last = letter.rows.begin() + baseline_row;
    auto repeated = std::adjacent_find(first, last);
    if (repeated == last) repeated = first + 2;
    std::shift_right(first, repeated + 1, 1);
    *first = 0;
}

Drawing with_mark(Drawing letter, char32_t mark_character, const Drawing& mark) {
    const bool rises =
        mark.top() < small_row && mark_character != side_caron && letter.top() < small_row;
    if (rises) shorten(letter);
    int left = (letter.width - mark.width + 1) / 2;
    if (mark_character == ogonek) left = letter.width - mark.width;
    if (mark_character == side_caron) left = int(std::bit_width(letter.rows[capital_row + 1])) + 1;
    if (mark.width > letter.width) {
        for (std::uint32_t& row : letter.rows) row <<= (mark.width - letter.width) / 2;
        left = std::max(left, 0);
    }
    // Marks are drawn to sit over small letters, in rows 0 to 2.
    const int lift = rises && mark.top() > 0 ? 1 : 0;
    for (int row = lift; row < drawing_height; ++row) {
        letter.rows[row - lift] |= mark.rows[row] << left;
    }
    letter.width = std::max(letter.width, left + mark.width);
    return letter;
}

Drawings draw_all_glyphs() {
    Drawings drawings;
    for (const GlyphStrip& strip : glyph_strips) read_strip(strip, drawings);
    for (const auto& [mark, letters, bases] : accented_letters) {
        assert(letters.size() == bases.size());
        for (std::size_t i = 0; i < letters.size(); ++i) {
            drawings[letters[i]] = with_mark(drawings.at(bases[i]), mark, drawings.at(mark));
        }
    }
    return drawings;
}

void paint_drawing(const Drawing& drawing, IVec2 corner, Texture& page) {
    for (int y = 0; y < drawing_height; ++y) {
        for (int x = 0; x < drawing.width; ++x) {
            if ((drawing.rows[y] >> x) & 1)
                page.texels.at((corner.y + y) * page.width + corner.x + x) = 0x7fff;
        }
    }
}

Font make_default_font() {
    Font font{.line_height = drawing_height, .base = baseline_row};
    Texture page{default_page_size, default_page_size, 16};
    page.texels.resize(std::size_t{default_page_size} * default_page_size);
    font.glyphs.push_back({.character = ' ', .advance = space_advance});
    IVec2 corner{0, 0};
    for (const auto& [character, drawing] : draw_all_glyphs()) {
        if (corner.x + drawing.width > page.width) corner = {0, corner.y + drawing_height + 1};
        paint_drawing(drawing, corner, page);
        Glyph glyph{character, 0, corner, {drawing.width, drawing_height}, {}, drawing.width + 1};
        // Typed on its own, a combining mark falls on the letter before it.
        if (character >= first_mark && character <= last_mark) {
            glyph.offset.x = -4 - drawing.width / 2;
            glyph.advance = 0;
        }
        font.glyphs.push_back(glyph);
        corner.x += drawing.width + 1;
    }
    font.pages.push_back(share(std::move(page)));
    // Without the extra pixel these blur into an m.
    font.kernings = {{'r', 'm', 1}, {'r', 'n', 1}};
    return font;
}

}  // namespace

const Ref<Font>& default_font() {
    static const Ref<Font> font = share(make_default_font());
    return font;
}

}  // namespace murk
