#pragma once

#include "asset/font.hpp"
#include "core/file.hpp"
#include "core/problem.hpp"

namespace murk {

struct FontOptions {
    /// Pixels to the em, 4 to 128, for outline and distance-field fonts; bitmaps keep their size.
    /// 0 means 12 for outlines, and for a distance field the size it was made at.
    int size = 0;
    /// If given, each other file that is read is added to it.
    std::vector<Path>* companions = nullptr;
};

/// Reads BMFont (text, XML or binary), TrueType or OpenType, told apart by content. Throws
/// ContentError.
Font read_font(const Path& path, const FontOptions& options, Problems& problems);

}  // namespace murk
