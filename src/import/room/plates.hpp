#pragma once

#include "import/image/plate.hpp"
#include "import/room/room.hpp"

namespace murk {

/// Gives a camera the plate and the variants that the room's `bg` and `depth` lines name for it.
void read_room_plates(const Room& room, PlateReader& reader, SourceCamera& camera,
                      Problems& problems);

}  // namespace murk
