#pragma once

#include "import/room/room.hpp"

namespace murk {

/// The room as a marked-up level, with its plates read and its floor added.
SourceScene room_scene(const Room& room, Problems& problems);

}  // namespace murk
