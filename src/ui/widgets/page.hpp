// The page layout that the map, the journal and the dial share.
#pragma once

#include "frame/quad.hpp"
#include "ui/widgets/theme.hpp"

namespace murk {

/// Returns nearly the whole picture, less what a television hides and a line of hints below.
Rect page_panel(const Theme& theme);
/// Dims the game, and draws the panel with `heading` over a rule. Returns the space below.
Rect draw_page(std::vector<Quad>& quads, const Theme& theme, std::string_view heading);
Rect page_body(const Theme& theme);
/// Draws as many translated hints as fit, side by side at the foot. Empty ones are left out.
void draw_hints(std::vector<Quad>& quads, const Theme& theme,
                std::initializer_list<std::string_view> hints);

}  // namespace murk
