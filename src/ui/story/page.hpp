// What the map, the journal and the dial have in common.
#pragma once

#include "ui/interface.hpp"

namespace murk {

/// Nearly the whole picture, less what a television hides and a line of hints below.
Rect page_panel(const Theme& theme);
/// Dims the game, and draws the panel with `heading` over a rule. Gives the space under the rule.
Rect draw_page(std::vector<Quad>& quads, const Theme& theme, std::string_view heading);
Rect page_body(const Theme& theme);
/// Translates them, and sets them side by side at the foot of the picture, as many as fit. An empty
/// one is left out.
void draw_hints(std::vector<Quad>& quads, const Theme& theme,
                std::initializer_list<std::string_view> hints);

}  // namespace murk
