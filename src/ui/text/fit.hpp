#pragma once

#include <string_view>

#include "ui/text/short_text.hpp"
#include "ui/text/text.hpp"

namespace murk {

/// Returns `text` on one line, cut short with an ellipsis if it is wider than `width`.
ShortText fitted(std::string_view text, const TextStyle& style, int width);

}  // namespace murk
