// Where a prop to push can be got to.
#pragma once

#include "probe/site.hpp"

namespace murk::probing {

/// Lists some of the places that the prop can be pushed to, if every door is open. They are those
/// from which its top leads somewhere new: by a ledge, in a pit, or under something to use.
std::vector<Placement> useful_places(const Site& site, const Thing& prop);

}  // namespace murk::probing
