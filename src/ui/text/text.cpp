#include "ui/text/text.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "ui/text/default_font.hpp"
#include "ui/text/lines.hpp"

namespace murk {
namespace {

const Font& font_of(const TextStyle& style) {
    return style.font ? *style.font : *default_font();
}

int scale_of(const TextStyle& style) {
    return std::clamp(style.scale, 1, 256);
}

TextLine take_styled_line(std::string_view& text, const TextStyle& style) {
    const int width =
        style.width > 0 ? style.width / scale_of(style) : std::numeric_limits<int>::max();
    return take_line(text, font_of(style), width);
}

int indent_of(const TextLine& line, const TextStyle& style) {
    const int spare = std::max(style.width, 0) - line.width * scale_of(style);
    if (style.align == Align::Left) return 0;
    return style.align == Align::Centre ? spare / 2 : spare;
}

/// A quad's neutral colour is 128.
Rgba8 glyph_tint(Rgba8 colour) {
    return to_rgba8(to_vec3(colour) * (128.0f / 255.0f));
}

void draw_line(std::vector<Quad>& quads, std::string_view text, IVec2 at, const TextStyle& style,
               std::size_t shown) {
    const Font& font = font_of(style);
    const int scale = scale_of(style);
    const Rgba8 tint = glyph_tint(style.colour);
    Pen pen{font};
    for (; !text.empty() && shown > 0; --shown) {
        const auto [owner, glyph, x] = pen.place(take_character(text));
        if (!glyph || glyph->size.x == 0 || glyph->size.y == 0) continue;
        // A glyph from the default font stands on this font's baseline.
        const IVec2 corner = at + (glyph->offset + IVec2{x, font.base - owner->base}) * scale;
        quads.push_back({{corner.x, corner.y, glyph->size.x * scale, glyph->size.y * scale},
                         tint,
                         owner->pages[glyph->page],
                         {glyph->corner.x, glyph->corner.y, glyph->size.x, glyph->size.y}});
    }
}

void draw_lines(std::vector<Quad>& quads, std::string_view text, IVec2 at, const TextStyle& style,
                std::size_t shown) {
    for (; !text.empty() && shown > 0; at.y += line_step(style)) {
        const std::string_view before = text;
        const TextLine line = take_styled_line(text, style);
        draw_line(quads, line.text, {at.x + indent_of(line, style), at.y}, style, shown);
        shown -= std::min(shown, count_characters(before.substr(0, before.size() - text.size())));
    }
}

}  // namespace

int line_step(const TextStyle& style) {
    return font_of(style).line_height * scale_of(style) + style.line_gap;
}

IVec2 measure_text(std::string_view text, const TextStyle& style) {
    if (text.empty()) return {0, 0};
    IVec2 size{0, -style.line_gap};
    for (; !text.empty(); size.y += line_step(style)) {
        size.x = std::max(size.x, take_styled_line(text, style).width * scale_of(style));
    }
    return size;
}

void draw_text(std::vector<Quad>& quads, std::string_view text, IVec2 at, const TextStyle& style,
               std::size_t shown) {
    // Every shadow goes first, so that none falls on a neighbouring glyph.
    if (style.shadow) {
        TextStyle shadow = style;
        shadow.colour = *style.shadow;
        draw_lines(quads, text, at + scale_of(style), shadow, shown);
    }
    draw_lines(quads, text, at, style, shown);
}

std::size_t count_characters(std::string_view text) {
    std::size_t count = 0;
    for (; !text.empty(); ++count) take_character(text);
    return count;
}

std::string_view take_page(std::string_view& text, const TextStyle& style, int lines) {
    const std::string_view start = text;
    std::size_t length = 0;
    for (int left = std::max(lines, 1); left > 0 && !text.empty(); --left) {
        const std::string_view line = take_styled_line(text, style).text;
        if (!line.empty()) length = line.data() + line.size() - start.data();
    }
    // A blank line between paragraphs is not carried to the top of the next page.
    text.remove_prefix(std::min(text.find_first_not_of("\r\n"), text.size()));
    return start.substr(0, length);
}

std::vector<std::string_view> split_pages(std::string_view text, const TextStyle& style,
                                          int lines) {
    std::vector<std::string_view> pages;
    do {
        pages.push_back(take_page(text, style, lines));
    } while (!text.empty());
    return pages;
}

ShortText fitted(std::string_view text, const TextStyle& style, int width) {
    ShortText line;
    for (const char letter : text) line += letter == '\n' ? " " : std::string_view{&letter, 1};
    if (measure_text(line, style).x <= width) return line;

    const std::string_view whole = line;
    ShortText kept{"…"};
    std::string_view rest = whole;
    // No glyph is narrower than a pixel, which bounds the work for a text of any length.
    for (int count = 0; count < width && !rest.empty(); ++count) {
        take_character(rest);
        ShortText longer{whole.substr(0, whole.size() - rest.size())};
        longer += "…";
        if (measure_text(longer, style).x > width) break;
        kept = std::move(longer);
    }
    return kept;
}

}  // namespace murk
