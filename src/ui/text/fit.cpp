#include "ui/text/fit.hpp"

#include "core/text.hpp"

namespace murk {

ShortText fitted(std::string_view text, const TextStyle& style, int width) {
    ShortText line;
    for (const char letter : text) line += letter == '\n' ? " " : std::string_view{&letter, 1};
    if (measure_text(line, style).x <= width) return line;

    const std::string_view whole = line;
    ShortText kept{"…"};
    std::string_view rest = whole;
    // No glyph is narrower than a pixel, which bounds the work for a text of any length.
    for (int count = 0; count < width && !rest.empty(); ++count) {
        take_character(rest);
        ShortText longer{whole.substr(0, whole.size() - rest.size())};
        longer += "…";
        if (measure_text(longer, style).x > width) break;
        kept = std::move(longer);
    }
    return kept;
}

}  // namespace murk
