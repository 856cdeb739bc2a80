#pragma once

#include <string_view>

#include "core/math.hpp"
#include "import/room/room.hpp"

namespace murk {

glm::dmat4 camera_to_world(const RoomCamera& camera);
/// For the 4:3 picture. The far plane lies beyond everything in `room`.
Mat4 camera_projection(const RoomCamera& camera, const Aabb& room);

/// Turns by each of `degrees` about its axis, taking the axes in `order`, such as "xyz".
glm::dmat4 euler_turn(glm::dvec3 degrees, std::string_view order = "xyz");
/// The angles for which `euler_turn` in the order "xyz" gives this rotation.
glm::dvec3 euler_angles(const glm::dmat3& rotation);

}  // namespace murk
