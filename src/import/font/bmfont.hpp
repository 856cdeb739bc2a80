#pragma once

#include <map>

#include "core/bytes.hpp"
#include "core/problem.hpp"
#include "import/font/font_reader.hpp"
#include "import/source_scene.hpp"

namespace murk {

struct BmGlyph {
    Glyph glyph;        // as it lies in the maker's image
    int channels = 15;  // 1 blue, 2 green, 4 red, 8 alpha
    int line = 0;
};

struct BmPage {
    std::string file;
    int line = 0;
};

enum class DistanceField { None, OneChannel, Median };

/// What a BMFont file says, before its images are read.
struct BmFont {
    int size = 0, line_height = 0, base = 0;
    IVec2 page_size;                  // zero if not given
    bool is_outline_encoded = false;  // one channel holds the outline, and above it the glyph
    DistanceField field = DistanceField::None;
    float distance_range = 0;  // pixels from a field's 0 to its 1
    std::map<std::uint32_t, BmPage> pages;
    std::vector<BmGlyph> glyphs;
    std::vector<Kerning> kernings;
};

/// Both throw ContentError.
BmFont parse_bmfont(ByteView file, const Place& place, Problems& problems);
Font bake_bmfont(const BmFont& source, const Path& path, const FontOptions& options,
                 Problems& problems);

/// Such as `char id=65 x=0`. The tag and the keys are in lower case.
struct BmRecord {
    std::string tag;
    int line = 0;
    std::vector<std::pair<std::string, std::string>> fields;

    void add(std::string_view key, std::string_view value);
    /// Null if there is no such field.
    [[nodiscard]] const std::string* find(std::string_view key) const;
};

/// Throws ContentError.
std::vector<BmRecord> read_bmfont_records(ByteView file, const Place& place);

/// One of a BMFont's images, and how its pixels stand for ink.
class InkImage {
public:
    /// `glyphs` are those that lie on it.
    InkImage(Image image, const BmFont& font, std::span<const BmGlyph* const> glyphs);

    [[nodiscard]] IVec2 size() const { return {image_.width, image_.height}; }

    [[nodiscard]] Texel bitmap_ink(const BmGlyph& source, IVec2 in_glyph) const;
    /// Pixels from `in_glyph` to the glyph's edge; positive inside it.
    [[nodiscard]] float distance(const Glyph& glyph, Vec2 in_glyph) const;

private:
    [[nodiscard]] Rgba8 at(IVec2 point) const;
    void find_background(std::span<const BmGlyph* const> glyphs);

    Image image_;
    const BmFont& font_;
    bool is_opaque_ = false, is_grey_ = false, is_shape_only_ = false;
    Rgba8 background_;
};

}  // namespace murk
