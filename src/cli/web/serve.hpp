#pragma once

#include "bake/bake_game.hpp"
#include "game/game.hpp"

namespace murk {

/// `murk run --target web`: serves the game until the program is stopped, and bakes it again
/// whenever the page is loaded. With no `port` it takes the first free one of its usual ports.
void serve_game(const BakeRequest& request, const Start& start, std::optional<int> port);

}  // namespace murk
