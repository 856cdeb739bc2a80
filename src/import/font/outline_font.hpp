#pragma once

#include <span>

#include "asset/font.hpp"
#include "core/problem.hpp"

namespace murk {

/// Whether the file starts as TrueType, OpenType or a collection of them does.
bool is_outline_font(ByteView file);

/// Draws every character of the file's first font, `size` pixels to the em. Throws ContentError.
Font bake_outline_font(ByteView file, int size, const Place& place);

/// The kerning in an OpenType font's GPOS table, which FreeType does not read: what is added to the
/// advance of each of `glyphs` before each of them, in the font's units. Any bytes are safe.
std::vector<std::vector<int>> read_pair_kerning(ByteView table, std::span<const unsigned> glyphs);

}  // namespace murk
