#include "ui/text/fit.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace murk {

std::string fitted(std::string text, const TextStyle& style, int width) {
    std::ranges::replace(text, '\n', ' ');
    if (measure_text(text, style).x <= width) return text;
    // No glyph is narrower than a pixel, so a text of any length is soon done with.
    std::string kept;
    std::string_view rest = text;
    for (int count = 0; count < width && !rest.empty(); ++count) {
        std::string longer = kept;
        append_character(longer, take_character(rest));
        if (measure_text(longer + "…", style).x > width) break;
        kept = std::move(longer);
    }
    return kept + "…";
}

}  // namespace murk
