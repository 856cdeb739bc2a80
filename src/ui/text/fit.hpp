#pragma once

#include <string>

#include "ui/text/text.hpp"

namespace murk {

/// `text` on one line, cut short with an ellipsis if it is wider than `width`.
std::string fitted(std::string text, const TextStyle& style, int width);

}  // namespace murk
