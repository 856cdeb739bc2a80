#pragma once

#include "game/game.hpp"
#include "ui/widgets/theme.hpp"

namespace murk {

/// Draws the player's condition, statistics and money. `ticks` moves the pulse.
void draw_status_panel(std::vector<Quad>& quads, const Rect& panel, const Game& game,
                       const Theme& theme, int ticks);

}  // namespace murk
