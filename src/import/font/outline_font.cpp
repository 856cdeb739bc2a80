#include "import/font/outline_font.hpp"

#include <freetype/freetype.h>
#include <freetype/ftoutln.h>
#include <freetype/tttables.h>
#include <freetype/tttags.h>

#include <algorithm>
#include <array>

#include "core/format.hpp"
#include "import/binary.hpp"
#include "import/font/atlas.hpp"

namespace murk {
namespace {

/// Nothing past the ideographs of the third plane is drawn.
constexpr char32_t outline_characters_end = 0x32400;

bool table_sum_matches(ByteView table, std::string_view name, std::uint32_t expected) {
    std::uint32_t sum = 0;
    for (std::size_t i = 0; i < table.size(); i += 4) sum += big_endian_at(table, i);
    // The sum of `head` is meant to leave out its own adjustment, at byte 8.
    return sum == expected || (name == "head" && sum - big_endian_at(table, 8) == expected);
}

/// FreeType would make what it could of a damaged font, and some letters would be wrong.
void check_font_tables(ByteView file, const Place& place) {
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
    OutlineBaker(ByteView file, int size, const Place& place)
        : place_(place), atlas_(place), size_(size) {
        FT_Library library = nullptr;
        if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc{};
        library_.reset(library);
        if (FT_New_Memory_Face(library, file.data(), FT_Long(file.size()), 0, &face_) != 0 ||
            !FT_IS_SCALABLE(face_) || FT_Select_Charmap(face_, FT_ENCODING_UNICODE) != 0 ||
            face_->units_per_EM < 16) {
            throw ContentError{place,
                               "it has no Unicode outlines that can be read; use a plain TTF or "
                               "OTF of it, or export it as BMFont"};
        }
        scale_ = Vec2{float(size) / float(face_->units_per_EM)};
        // Without hinting, letters are crisp only if their tops fall on the edge of a pixel.
        if (FT_Get_Char_Index(face_, 'x') == 0) return;
        const auto top = float(load('x').metrics.horiBearingY);
        if (top * scale_.y >= 3) scale_.y = std::floor(top * scale_.y + 0.6f) / top;
    }

    Font bake() {
        const int base = int(std::lround(float(face_->ascender) * scale_.y));
        std::vector<char32_t> kerned;
        for (char32_t character = ' '; character < outline_characters_end; ++character) {
            if (FT_Get_Char_Index(face_, character) == 0) continue;
            add_glyph(character, base);
            if (is_kerned(character)) kerned.push_back(character);
        }
        const int gap = face_->height - face_->ascender + face_->descender;
        const int below = int(std::lround(float(std::abs(face_->descender) + gap) * scale_.y));
        return atlas_.finish(base + below > 0 ? base + below : size_, base, kern(kerned));
    }

private:
    [[nodiscard]] int pixels_across(FT_Pos units) const {
        return int(std::lround(float(units) * scale_.x));
    }

    /// In the font's units. It lasts until the next is loaded.
    const FT_GlyphSlotRec& load(char32_t character) {
        // Any number of characters may share one intricate glyph.
        constexpr std::int64_t most_points = 20'000'000;
        if (FT_Load_Char(face_, character, FT_LOAD_NO_SCALE) != 0) {
            throw ContentError{place_, format_text("the outline of U+{:04X} is damaged; save the "
                                                   "font afresh from a font editor",
                                                   std::uint32_t{character})};
        }
        points_ += face_->glyph->outline.n_points;
        if (points_ > most_points) {
            throw ContentError{place_,
                               "its outlines have over 20 million points; use fewer characters"};
        }
        return *face_->glyph;
    }

    /// Leaves the pixels for `draw`. FreeType's units are 64ths of a pixel, with y upwards.
    static Coverage measure(const FT_Outline& outline) {
        FT_BBox box{};
        FT_Outline_Get_CBox(&outline, &box);
        const IVec2 low{box.xMin >> 6, -box.yMax >> 6},
            high{(box.xMax + 63) >> 6, (63 - box.yMin) >> 6};
        return {high - low, low};
    }

    [[nodiscard]] Coverage draw(FT_Outline& outline, FT_Pos shift) const {
        FT_Outline_Translate(&outline, shift, 0);
        Coverage drawn = measure(outline);
        drawn.pixels.resize(std::size_t(drawn.size.x) * drawn.size.y);
        const FT_Bitmap bitmap{.rows = unsigned(drawn.size.y),
                               .width = unsigned(drawn.size.x),
                               .pitch = drawn.size.x,
                               .buffer = drawn.pixels.data(),
                               .num_grays = 256,
                               .pixel_mode = FT_PIXEL_MODE_GRAY};
        const FT_Pos left = FT_Pos{drawn.offset.x} * 64,
                     bottom = FT_Pos{drawn.offset.y + drawn.size.y} * -64;
        FT_Outline_Translate(&outline, -left, -bottom);
        FT_Outline_Get_Bitmap(library_.get(), &outline, &bitmap);
        FT_Outline_Translate(&outline, left - shift, bottom);
        for (const int pixel : drawn.pixels) drawn.crispness += pixel * pixel;
        return drawn;
    }

    /// Of several sideways shifts, keeps the one whose stems best fill whole pixels.
    void add_glyph(char32_t character, int base) {
        const FT_GlyphSlotRec& glyph = load(character);
        FT_Outline outline = glyph.outline;
        for (FT_Vector& point : std::span{outline.points, std::size_t(outline.n_points)}) {
            constexpr float furthest = 1e6f;  // pixels; far enough to be refused, and not overflow
            const Vec2 at = glm::clamp(Vec2{point.x, point.y} * scale_, -furthest, furthest);
            point = {std::lround(at.x * 64), std::lround(at.y * 64)};
        }
        atlas_.reserve(measure(outline).size);
        Coverage best = draw(outline, 0);
        for (const FT_Pos shift : {13, -13, 26, -26}) {
            if (size_ > 32) break;
            Coverage other = draw(outline, shift);
            if (other.crispness > best.crispness) best = std::move(other);
        }
        std::vector<Texel> texels(best.pixels.size());
        std::ranges::transform(best.pixels, texels.begin(),
                               [](int pixel) { return ink_texel(float(pixel) / 255); });
        // A space that is rounded down lets small words run together.
        const int widening = character == ' ' ? int(0.45f / scale_.x) : 0;
        atlas_.add({.character = character,
                    .size = best.size,
                    .offset = best.offset + IVec2{0, base},
                    .advance = pixels_across(glyph.metrics.horiAdvance + widening)},
                   texels);
    }

    [[nodiscard]] Bytes table(FT_ULong tag) const {
        FT_ULong size = 0;
        FT_Load_Sfnt_Table(face_, tag, 0, nullptr, &size);
        Bytes bytes(size);
        if (size > 0) FT_Load_Sfnt_Table(face_, tag, 0, bytes.data(), &size);
        return bytes;
    }

    [[nodiscard]] std::vector<Kerning> kern(std::span<const char32_t> characters) const {
        std::vector<unsigned> glyphs;
        for (const char32_t character : characters)
            glyphs.push_back(FT_Get_Char_Index(face_, character));
        const auto newer = read_pair_kerning(table(TTAG_GPOS), glyphs);
        std::vector<Kerning> kernings;
        for (std::size_t i = 0; i < glyphs.size(); ++i) {
            for (std::size_t j = 0; j < glyphs.size(); ++j) {
                FT_Vector units{newer[i][j], 0};
                if (units.x == 0)
                    FT_Get_Kerning(face_, glyphs[i], glyphs[j], FT_KERNING_UNSCALED, &units);
                if (const int amount = pixels_across(units.x))
                    kernings.push_back({characters[i], characters[j], amount});
            }
        }
        return kernings;
    }

    std::unique_ptr<FT_LibraryRec_, FT_Error (*)(FT_Library)> library_{nullptr, FT_Done_FreeType};
    FT_Face face_ = nullptr;  // the library owns it
    Place place_;
    AtlasBuilder atlas_;
    int size_;
    Vec2 scale_;  // pixels for each of the font's units
    std::int64_t points_ = 0;
};

}  // namespace

bool is_outline_font(ByteView file) {
    const std::string_view tag = text_of(file).substr(0, 4);
    return big_endian_at(file, 0) == 0x10000 || tag == "OTTO" || tag == "true" || tag == "ttcf";
}

Font bake_outline_font(ByteView file, int size, const Place& place) {
    check_font_tables(file, place);
    return OutlineBaker{file, size, place}.bake();
}

}  // namespace murk
