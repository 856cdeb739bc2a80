// Draws UTF-8 text as quads. No character is markup: only spaces and line ends affect the layout.
#pragma once

#include <limits>
#include <optional>
#include <string_view>

#include "asset/font.hpp"
#include "frame/quad.hpp"
#include "ui/text/short_text.hpp"

namespace murk {

enum class Align : std::uint8_t { Left, Centre, Right };

struct TextStyle {
    const Font* font = nullptr;   // none for the default font
    Rgba8 colour{255, 255, 255};  // as a white glyph appears on screen
    std::optional<Rgba8> shadow;  // drawn one font pixel down and to the right
    Align align = Align::Left;
    int width = 0;     // lines wrap to this many pixels; 0 never wraps
    int scale = 1;     // pixels for each pixel of the font
    int line_gap = 0;  // extra pixels between lines
};

inline constexpr std::size_t every_character = std::numeric_limits<std::size_t>::max();

/// Returns the pixels from the top of one line to the top of the next.
int line_step(const TextStyle& style);

/// Returns the width of the widest line and the height of all of them. Empty text is 0 by 0.
IVec2 measure_text(std::string_view text, const TextStyle& style = {});

/// Appends `text` with its top at `at.y`, aligned between `at.x` and `at.x + style.width`: so with
/// no width, `at.x` is its left end, middle or right end. Only the first `shown` characters appear,
/// each where it will be once all do. Allocates only if `quads` must grow.
void draw_text(std::vector<Quad>& quads, std::string_view text, IVec2 at,
               const TextStyle& style = {}, std::size_t shown = every_character);

/// Returns the least `shown` that reveals all of `text`, counting spaces and line ends.
std::size_t count_characters(std::string_view text);

/// Takes as much from the front of `text` as wraps to `lines` lines.
std::string_view take_page(std::string_view& text, const TextStyle& style, int lines);
/// Splits `text` into views that each wrap to at most `lines` lines. There is always at least one.
std::vector<std::string_view> split_pages(std::string_view text, const TextStyle& style, int lines);

/// Returns `text` on one line, cut short with an ellipsis if it is wider than `width`.
ShortText fitted(std::string_view text, const TextStyle& style, int width);

}  // namespace murk
