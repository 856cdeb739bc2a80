#include "import/room/camera.hpp"

#include <cmath>

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include "core/portable_math.hpp"

namespace murk {

glm::dmat4 camera_to_world(const RoomCamera& camera) {
    const glm::dmat4 move = glm::translate(glm::dmat4{1}, camera.offset);
    if (camera.pose != RoomPose::View) return move * euler_turn(camera.angles);
    const glm::dvec3 angles{camera.angles.y, camera.angles.x, camera.angles.z};
    return glm::inverse(move * euler_turn(angles, "zyx"));
}

Mat4 camera_projection(const RoomCamera& camera, const Aabb& room) {
    constexpr double shape = 4.0 / 3, near = 0.1;
    const Vec3 eye{camera_to_world(camera)[3]};
    const double far = std::max(1000.0f, room.distance(eye) + glm::length(room.size()));
    if (camera.orthographic_width > 0) {
        const double half = camera.orthographic_width / 2;
        return glm::orthoRH_NO(-half, half, -half / shape, half / shape, near, far);
    }
    const double width = 2 * near * portable::tan(glm::radians(camera.fov) / 2) *
                         (camera.pose == RoomPose::View ? shape : 1);
    const glm::dvec2 centre = camera.shift * width, half{width / 2, width / shape / 2};
    return glm::frustumRH_NO(centre.x - half.x, centre.x + half.x, centre.y - half.y,
                             centre.y + half.y, near, far);
}

glm::dmat4 euler_turn(glm::dvec3 degrees, std::string_view order) {
    glm::dmat4 turn{1};
    for (const char letter : order) {
        const int axis = letter - 'x', next = (axis + 1) % 3, last = (axis + 2) % 3;
        glm::dmat4 step{1};
        step[next][next] = step[last][last] = portable::cos(glm::radians(degrees[axis]));
        step[next][last] = portable::sin(glm::radians(degrees[axis]));
        step[last][next] = -step[next][last];
        turn = step * turn;
    }
    return turn;
}

glm::dvec3 euler_angles(const glm::dmat3& rotation) {
    const glm::dvec3& right = rotation[0];
    const double level = portable::hypot(right.x, right.y);
    // Facing along X, pitch and roll are one turn, and pitch takes all of it.
    const double roll = level < 1e-9 ? 0 : portable::atan2(right.y, right.x);
    glm::dvec3 angles = glm::degrees(glm::dvec3{0, portable::atan2(-right.z, level), roll});
    const glm::dmat3 rest = glm::transpose(glm::dmat3{euler_turn(angles)}) * rotation;
    angles.x = glm::degrees(portable::atan2(rest[1].z, rest[1].y));
    // Of the two answers, people expect the one that does not roll the camera over.
    if (std::abs(angles.z) <= 90) return angles;
    return {std::remainder(angles.x + 180, 360), std::remainder(180 - angles.y, 360),
            std::remainder(angles.z + 180, 360)};
}

}  // namespace murk
