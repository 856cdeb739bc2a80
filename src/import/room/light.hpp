#pragma once

#include "import/room/line.hpp"
#include "import/room/room.hpp"

namespace murk {

/// What follows the keyword `light`.
RoomLight read_room_light(RoomLine& line);

}  // namespace murk
