#pragma once

#include "asset/font.hpp"
#include "core/problem.hpp"

namespace murk {

/// Whether the file starts as TrueType, OpenType or a collection of them does.
bool is_outline_font(ByteView file);

/// Draws every character of the file's first font, `size` pixels to the em. Throws ContentError.
Font bake_outline_font(ByteView file, int size, const Place& place);

}  // namespace murk
