#include "asset/font.hpp"

#include <algorithm>

#include "core/serial.hpp"

namespace murk {
namespace {

std::pair<char32_t, char32_t> kerned_pair(const Kerning& kerning) {
    return {kerning.first, kerning.second};
}

template <class T, class Key>
void sort_without_repeats(std::vector<T>& items, Key key) {
    std::ranges::stable_sort(items, {}, key);
    const auto alike = [&](const T& a, const T& b) { return key(a) == key(b); };
    items.erase(std::unique(items.begin(), items.end(), alike), items.end());
}

bool is_font_measure(int pixels) {
    return pixels >= -largest_font_measure && pixels <= largest_font_measure;
}

void validate_glyph(const Glyph& glyph, const Font& font) {
    require(glyph.page < font.pages.size(), "a glyph names a missing page");
    const Texture& page = *font.pages[glyph.page];
    require(glyph.corner.x >= 0 && glyph.corner.y >= 0 && glyph.size.x >= 0 && glyph.size.y >= 0 &&
                glyph.size.x <= page.width - glyph.corner.x &&
                glyph.size.y <= page.height - glyph.corner.y,
            "a glyph lies outside its page");
    require(is_font_measure(glyph.offset.x) && is_font_measure(glyph.offset.y) &&
                is_font_measure(glyph.advance),
            "a glyph has an impossible offset");
}

}  // namespace

const Glyph* Font::find(char32_t character) const {
    const auto found = std::partition_point(glyphs.begin(), glyphs.end(), [&](const Glyph& glyph) {
        return glyph.character < character;
    });
    return found != glyphs.end() && found->character == character ? &*found : nullptr;
}

int Font::kerning(char32_t first, char32_t second) const {
    const std::pair wanted{first, second};
    const auto found = std::ranges::lower_bound(kernings, wanted, {}, kerned_pair);
    return found != kernings.end() && kerned_pair(*found) == wanted ? found->amount : 0;
}

void sort_font(Font& font) {
    sort_without_repeats(font.glyphs, [](const Glyph& glyph) { return glyph.character; });
    sort_without_repeats(font.kernings, kerned_pair);
}

void validate(const Font& font) {
    require(font.line_height > 0 && is_font_measure(font.line_height) && is_font_measure(font.base),
            "a font has an impossible line height");
    for (const Ref<Texture>& page : font.pages) {
        require(page != nullptr, "a font lacks a page");
        validate(*page);
    }
    for (const Glyph& glyph : font.glyphs) validate_glyph(glyph, font);
    for (const Kerning& kerning : font.kernings) {
        require(is_font_measure(kerning.amount), "a font has an impossible kerning");
    }
    require(std::ranges::is_sorted(font.glyphs, {}, &Glyph::character) &&
                std::ranges::is_sorted(font.kernings, {}, kerned_pair),
            "a font is out of order");
}

}  // namespace murk
