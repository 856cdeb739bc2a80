// Small geometric tests that several topics share.
#pragma once

#include <optional>

#include "core/math.hpp"

namespace murk {

/// Returns the fractions of a segment at which it enters and leaves the box, if it touches it.
std::optional<Vec2> box_crossing(const Aabb& box, Vec3 from, Vec3 to);

/// Tests whether a walker touches the box as its feet go from `from` to `to`.
bool walks_into(const Placement& place, const Aabb& box, Vec3 radii, Vec3 from, Vec3 to);

/// Takes the yaw from the X axis, which still gives a heading when looking straight up or down.
inline float level_yaw_of(const Quat& rotation) {
    return yaw_of(glm::cross(up, rotation * Vec3{1, 0, 0}));
}

/// Returns a camera's rotation turned to a yaw and pitch, in degrees, with the roll that it has.
Quat turned_to(Quat rotation, Vec2 angles);

}  // namespace murk
