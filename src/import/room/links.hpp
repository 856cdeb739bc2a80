// Where a room's exits lead. A level is sought beside the room, and then anywhere in the levels/
// folder that holds the room, in any letter case and with or without its extension.
#pragma once

#include <map>

#include "import/room/room.hpp"

namespace murk {

/// Sets each exit's level to the name of the one that it means, or warns and leaves it empty.
void resolve_exits(Room& room, Problems& problems);

/// `room` and every level that exits lead to from it, however far on, by name. Rooms that cannot be
/// read are included but not followed.
std::map<std::string, Path> linked_levels(const Path& room);

}  // namespace murk
