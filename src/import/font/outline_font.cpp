#include "import/font/outline_font.hpp"

#include <stb_truetype.h>

#include <algorithm>
#include <array>

#include "core/format.hpp"
#include "import/font/atlas.hpp"

namespace murk {
namespace {

/// Nothing past the ideographs of the third plane is drawn.
constexpr char32_t outline_characters_end = 0x32400;

/// Bytes past the end count as zero, as a table's padding does.
std::uint32_t big_endian_at(ByteView bytes, std::size_t offset) {
    std::uint32_t value = 0;
    for (std::size_t i = offset; i < offset + 4; ++i)
        value = value << 8 | (i < bytes.size() ? bytes[i] : 0);
    return value;
}

bool table_sum_matches(ByteView table, std::string_view name, std::uint32_t expected) {
    std::uint32_t sum = 0;
    for (std::size_t i = 0; i < table.size(); i += 4) sum += big_endian_at(table, i);
    // The sum of `head` is meant to leave out its own adjustment, at byte 8.
    return sum == expected || (name == "head" && sum - big_endian_at(table, 8) == expected);
}

/// stb_truetype checks no offsets, so it is given only tables that are whole and unchanged.
/// Returns where the font's list of tables starts.
int check_font_tables(ByteView file, const Place& place) {
    constexpr std::array<std::string_view, 10> used{"cmap", "head", "hhea", "hmtx", "maxp",
                                                    "loca", "glyf", "CFF ", "kern", "GPOS"};
    const std::size_t start = text_of(file).starts_with("ttcf") ? big_endian_at(file, 12) : 0;
    const std::size_t end = start + 12 + std::size_t{16} * (big_endian_at(file, start + 4) >> 16);
    if (end > file.size()) throw ContentError{place, "it is cut short; copy or export it again"};
    for (std::size_t entry = start + 12; entry < end; entry += 16) {
        const std::string_view name = text_of(file.subspan(entry, 4));
        if (std::ranges::count(used, name) == 0) continue;
        const std::size_t offset = big_endian_at(file, entry + 8),
                          size = big_endian_at(file, entry + 12);
        if (end - start > 4096 || offset + size > file.size() ||
            !table_sum_matches(file.subspan(offset, size), name, big_endian_at(file, entry + 4))) {
            throw ContentError{place,
                               format_text("its '{}' table is cut short or damaged; copy the font "
                                           "again, or save it afresh from a font editor",
                                           name)};
        }
    }
    return int(start);
}

/// Latin, Greek and Cyrillic, with their punctuation. Every pair of these is looked up.
bool is_kerned(char32_t c) {
    return c < 0x180 || (c >= 0x386 && c < 0x460) || (c >= 0x2013 && c <= 0x2026);
}

struct Coverage {
    IVec2 size, offset;  // the offset is from the pen on the baseline
    Bytes pixels;
    std::int64_t crispness = 0;
};

class OutlineBaker {
public:
    OutlineBaker(ByteView file, int size, const Place& place) : atlas_(place), size_(size) {
        const bool is_read =
            stbtt_InitFont(&info_, file.data(), check_font_tables(file, place)) != 0;
        const int units_to_the_em = is_read ? int(big_endian_at(file, info_.head + 18) >> 16) : 0;
        if (units_to_the_em < 16) {
            throw ContentError{place,
                               "it has no Unicode outlines that can be read; use a plain TTF or "
                               "OTF of it, or export it as BMFont"};
        }
        scale_ = Vec2{float(size) / float(units_to_the_em)};
        // Without hinting, letters are crisp only if their tops fall on the edge of a pixel.
        int top = 0;
        const int x = stbtt_FindGlyphIndex(&info_, 'x');
        if (x != 0 && stbtt_GetGlyphBox(&info_, x, nullptr, nullptr, nullptr, &top) != 0 &&
            float(top) * scale_.y >= 3) {
            scale_.y = std::floor(float(top) * scale_.y + 0.6f) / float(top);
        }
    }

    Font bake() {
        int ascent = 0, descent = 0, gap = 0;
        stbtt_GetFontVMetrics(&info_, &ascent, &descent, &gap);
        const int base = int(std::lround(float(ascent) * scale_.y));
        std::vector<std::pair<char32_t, int>> kerned;
        for (char32_t character = ' '; character < outline_characters_end; ++character) {
            const int index = stbtt_FindGlyphIndex(&info_, int(character));
            if (index <= 0 || index >= info_.numGlyphs) continue;
            add_glyph(character, index, base);
            if (is_kerned(character)) kerned.emplace_back(character, index);
        }
        const int below = int(std::lround(float(std::abs(descent) + gap) * scale_.y));
        return atlas_.finish(base + below > 0 ? base + below : size_, base, kern(kerned));
    }

private:
    [[nodiscard]] int pixels_across(int units) const {
        return int(std::lround(float(units) * scale_.x));
    }

    [[nodiscard]] Coverage measure(int index, float shift) const {
        IVec2 low, high;
        stbtt_GetGlyphBitmapBoxSubpixel(&info_, index, scale_.x, scale_.y, shift, 0, &low.x, &low.y,
                                        &high.x, &high.y);
        return {high - low, low};
    }

    [[nodiscard]] Coverage draw(int index, float shift) const {
        Coverage drawn = measure(index, shift);
        drawn.pixels.resize(std::size_t(drawn.size.x) * drawn.size.y);
        stbtt_MakeGlyphBitmapSubpixel(&info_, drawn.pixels.data(), drawn.size.x, drawn.size.y,
                                      drawn.size.x, scale_.x, scale_.y, shift, 0, index);
        for (const int pixel : drawn.pixels) drawn.crispness += pixel * pixel;
        return drawn;
    }

    /// Of several sideways shifts, keeps the one whose stems best fill whole pixels.
    void add_glyph(char32_t character, int index, int base) {
        atlas_.reserve(measure(index, 0).size);
        Coverage best = draw(index, 0);
        for (const float shift : {0.2f, -0.2f, 0.4f, -0.4f}) {
            if (size_ > 32) break;
            Coverage other = draw(index, shift);
            if (other.crispness > best.crispness) best = std::move(other);
        }
        std::vector<Texel> texels(best.pixels.size());
        std::ranges::transform(best.pixels, texels.begin(),
                               [](int pixel) { return ink_texel(float(pixel) / 255); });
        int advance = 0;
        stbtt_GetGlyphHMetrics(&info_, index, &advance, nullptr);
        // A space that is rounded down lets small words run together.
        if (character == ' ') advance += int(0.45f / scale_.x);
        atlas_.add({.character = character,
                    .size = best.size,
                    .offset = best.offset + IVec2{0, base},
                    .advance = pixels_across(advance)},
                   texels);
    }

    [[nodiscard]] std::vector<Kerning> kern(
        std::span<const std::pair<char32_t, int>> characters) const {
        std::vector<Kerning> kernings;
        // stb_truetype prefers GPOS but cannot read all of it, so the older table is tried too.
        stbtt_fontinfo older = info_;
        older.gpos = 0;
        for (const auto& [first, first_index] : characters) {
            for (const auto& [second, second_index] : characters) {
                int units = stbtt_GetGlyphKernAdvance(&info_, first_index, second_index);
                if (units == 0)
                    units = stbtt_GetGlyphKernAdvance(&older, first_index, second_index);
                if (const int amount = pixels_across(units))
                    kernings.push_back({first, second, amount});
            }
        }
        return kernings;
    }

    stbtt_fontinfo info_{};
    AtlasBuilder atlas_;
    int size_;
    Vec2 scale_;  // pixels for each of the font's units
};

}  // namespace

bool is_outline_font(ByteView file) {
    const std::string_view tag = text_of(file).substr(0, 4);
    return big_endian_at(file, 0) == 0x10000 || tag == "OTTO" || tag == "true" || tag == "ttcf";
}

Font bake_outline_font(ByteView file, int size, const Place& place) {
    return OutlineBaker{file, size, place}.bake();
}

}  // namespace murk
