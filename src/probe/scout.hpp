// The moves that are tried from one stand.
#pragma once

#include "core/random.hpp"
#include "probe/survey.hpp"

namespace murk::probing {

enum class MoveSet : std::uint8_t {
    Roam,           // one long run at random
    LookAround,     // a step to each neighbouring cell, and more wherever something is in the way
    TryEverything,  // what a player who is determined to get somewhere would try
};

struct Tried {
    MoveResult result;
    Poses poses;
    bool buried = false;  // it ends where a mechanism, as built, would be
};

struct ScoutReport {
    std::vector<Tried> tried;
    bool hindered = false;  // something stopped a step to a neighbouring cell
};

/// Tries the moves in a copy of the collision world, so that many calls can run at once.
ScoutReport scout(const Site& site, const Stand& stand, float cell, Random random, MoveSet moves);

}  // namespace murk::probing
