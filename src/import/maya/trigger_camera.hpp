// Which of a room's perspective cameras a trigger is for. Each gives null if there is none.
#pragma once

#include "import/room/room.hpp"

namespace murk::maya {

/// `hall`, `hall2` and `hall_2` all mean the camera `hall`, and `2` means `camera2`.
const RoomCamera* camera_called(const Room& room, std::string_view typed);
/// The one that looks most squarely at `point`.
const RoomCamera* camera_facing(const Room& room, Vec3 point);

}  // namespace murk::maya
