#include "import/room/camera.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include "import/room/euler.hpp"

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

}  // namespace murk
