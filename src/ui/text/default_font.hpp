#pragma once

#include "asset/font.hpp"

namespace murk {

/// The built-in font, 12 pixels a line: ASCII, Latin-1, Latin Extended-A and ‘’‚“”„–—…•€‹›←↑→↓▲▶▼◀.
/// Its glyph for U+FFFD, a hollow box, stands for every character that no font has.
const Ref<Font>& default_font();

}  // namespace murk
