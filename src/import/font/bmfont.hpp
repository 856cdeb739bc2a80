#pragma once

#include <map>

#include "import/font/font_reader.hpp"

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

}  // namespace murk
