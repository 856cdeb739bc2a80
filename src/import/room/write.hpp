#pragma once

#include "import/room/room.hpp"

namespace murk {

/// The lines for a room's boxes, cameras, plates, triggers, spawns and exits.
std::string room_text(const Room& room);

}  // namespace murk
