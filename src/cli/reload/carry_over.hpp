// Brings the maker's changes into a snapshot of play, where a plain load would hide them.
#pragma once

#include "core/archive.hpp"
#include "game/game.hpp"

namespace murk {

/// `snapshot` was taken in `before` and is to be restored in `after`.
///
/// An entity whose parameters have changed is forgotten, and so is built afresh. If the rules have
/// changed, a new game is begun in each version, and whatever the two set up differently is taken
/// from the second, unless play has changed it since.
void carry_over(Datum& snapshot, const Content& before, const Content& after,
                const std::vector<Assignment>& overrides);

}  // namespace murk
