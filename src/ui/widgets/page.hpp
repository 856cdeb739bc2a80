// The page layout that the map, the journal and the dial share.
#pragma once

#include "ui/widgets/theme.hpp"

namespace murk {

/// Dims the game, and draws the panel with `heading` over a rule. Returns the space below.
/// With `has_other_pages`, the heading has an arrow at each side.
Rect draw_page(std::vector<Quad>& quads, const Theme& theme, std::string_view heading,
               bool has_other_pages = false);
Rect page_body(const Theme& theme);
/// Draws as many translated hints as fit, side by side at the foot. Empty ones are left out.
void draw_hints(std::vector<Quad>& quads, const Theme& theme,
                std::initializer_list<std::string_view> hints);

}  // namespace murk
