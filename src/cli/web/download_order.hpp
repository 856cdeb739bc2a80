// Orders a pack so that a browser can begin play long before all of it has come.
#pragma once

#include "game/game.hpp"

namespace murk {

struct OrderedPack {
    Bytes bytes;
    std::size_t opening_size = 0;  // the first screen reads only this many of them
};

/// Learns the order by playing the opening and entering each level. A wrong guess costs the player
/// a wait, and nothing else. Throws a ContentError if the game cannot begin at `start`.
OrderedPack order_for_download(const Bytes& pack, const Start& start);

}  // namespace murk
