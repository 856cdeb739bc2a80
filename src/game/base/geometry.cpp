#include "game/base/geometry.hpp"

#include <algorithm>

namespace murk {

std::optional<Vec2> box_crossing(const Aabb& box, Vec3 from, Vec3 to) {
    const Vec3 step = to - from;
    float first = 0, last = 1;
    for (int axis = 0; axis < 3; ++axis) {
        const float low = box.min[axis] - from[axis], high = box.max[axis] - from[axis];
        if (step[axis] == 0) {
            if (low > 0 || high < 0) return std::nullopt;
        } else {
            first = std::max(first, std::min(low / step[axis], high / step[axis]));
            last = std::min(last, std::max(low / step[axis], high / step[axis]));
        }
    }
    if (first > last) return std::nullopt;
    return Vec2{first, last};
}

bool walks_into(const Placement& place, const Aabb& box, Vec3 radii, Vec3 from, Vec3 to) {
    if (box.empty()) return false;
    const Vec3 middle = up * radii.y;
    // The walker is a slightly long upright rod here, so that it touches a patch on the floor.
    const Vec3 rod = glm::abs(glm::conjugate(place.rotation) * up) * (radii.y - radii.x + 0.05f);
    return box_crossing(box.grown(rod + radii.x), place.to_local(from + middle),
                        place.to_local(to + middle))
        .has_value();
}

Quat turned_to(Quat rotation, Vec2 angles) {
    // Straight up or down there is no roll, since turning the picture is then the same as yaw.
    const Vec3 forward = rotation * Vec3{0, 0, -1};
    const float yaw = std::abs(forward.y) > 0.9999f ? level_yaw_of(rotation) : yaw_of(forward);
    return look_rotation(angles.x, angles.y) *
           (glm::conjugate(look_rotation(yaw, pitch_of(forward))) * rotation);
}

}  // namespace murk
