#pragma once

#include "asset/font.hpp"

namespace murk {

/// Returns the built-in font, 12 pixels a line: ASCII, Latin-1, Latin Extended-A and
/// ‘’‚“”„–—…•€‹›←↑→↓▲▶▼◀. Its hollow box, U+FFFD, stands for every character that no font has.
const Ref<Font>& default_font();

}  // namespace murk
