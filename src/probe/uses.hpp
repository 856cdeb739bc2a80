// What the use key can do, asked of the game's own rules.
#pragma once

#include "probe/survey.hpp"

namespace murk::probing {

/// The things that can be used from the stand, a step from it or the top of a jump, each with where
/// the mechanisms must be.
std::vector<std::pair<std::uint32_t, Poses>> things_in_reach(Site& site, const Stand& stand);

/// Pumps the cart as far as it goes each way, and lists where its rider can get out.
std::vector<Vec3> ride_cart(Site& site, const Thing& cart);

}  // namespace murk::probing
