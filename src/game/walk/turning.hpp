#pragma once

#include <algorithm>

#include "game/walk/walker.hpp"

namespace murk {

/// The shorter way round, by at most `most` degrees.
inline void turn_walker(Walker& walker, float yaw, float most) {
    walker.yaw = wrap_degrees(walker.yaw + std::clamp(wrap_degrees(yaw - walker.yaw), -most, most));
}

}  // namespace murk
