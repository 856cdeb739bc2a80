#pragma once

#include <algorithm>

#include "game/walk/walker.hpp"

namespace murk {

/// Turns towards `yaw` the shorter way round, by at most `most` degrees.
inline void turn_walker(Walker& walker, float yaw, float most) {
    walker.yaw = wrap_degrees(walker.yaw + std::clamp(wrap_degrees(yaw - walker.yaw), -most, most));
}

/// Takes the yaw from the X axis, which still gives a heading when looking straight up or down.
inline float level_yaw_of(const Quat& rotation) {
    return yaw_of(glm::cross(up, rotation * Vec3{1, 0, 0}));
}

}  // namespace murk
