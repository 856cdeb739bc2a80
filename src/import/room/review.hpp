#pragma once

#include "import/room/room.hpp"

namespace murk {

/// Warns of what is untidy but playable, drops doubled exits, and settles each camera's pose.
void review_room(Room& room, Problems& problems);

}  // namespace murk
