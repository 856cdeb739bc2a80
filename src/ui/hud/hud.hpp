#pragma once

#include "game/game.hpp"
#include "ui/widgets/theme.hpp"

namespace murk {

void draw_hud(std::vector<Quad>& quads, const Game& game, const Theme& theme);

}  // namespace murk
