// The order in which a game opens up: keys, locks and exits, across levels.
#pragma once

#include "probe/explored.hpp"
#include "probe/finding.hpp"

namespace murk::probing {

/// Sets each level's `reached` and `opens`, and lists what is unreachable. A lock whose key cannot
/// be had is listed and then taken to be open, so that what is behind it is not listed too.
/// Unless `levels` are the whole game, the player comes by any spawn, with any item that is to be
/// had elsewhere or not here.
std::vector<Finding> follow_progression(std::vector<Explored>& levels, const ScriptNames& scripts,
                                        bool whole_game);

}  // namespace murk::probing
