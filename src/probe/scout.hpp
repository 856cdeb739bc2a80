// What is tried from one stand: moves, and the use key.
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

/// The things that can be used from the stand, a step from it or the top of a jump, each with where
/// the mechanisms must be.
std::vector<std::pair<std::uint32_t, Poses>> things_in_reach(Site& site, const Stand& stand);

/// Pumps the cart as far as it goes each way, and lists where its rider can get out.
std::vector<Vec3> ride_cart(Site& site, const Thing& cart);

}  // namespace murk::probing
