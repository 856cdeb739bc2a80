#pragma once

#include <string>

#include "ui/text/short_text.hpp"
#include "ui/text/text.hpp"

namespace murk {

/// `text` on one line, cut short with an ellipsis if it is wider than `width`.
std::string fitted(std::string_view text, const TextStyle& style, int width);
/// The same, for what is drawn in every frame.
ShortText short_fitted(std::string_view text, const TextStyle& style, int width);

}  // namespace murk
