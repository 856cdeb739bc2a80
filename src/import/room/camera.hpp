#pragma once

#include "import/room/room.hpp"

namespace murk {

glm::dmat4 camera_to_world(const RoomCamera& camera);
/// For the 4:3 picture. The far plane lies beyond everything in `room`.
Mat4 camera_projection(const RoomCamera& camera, const Aabb& room);

}  // namespace murk
