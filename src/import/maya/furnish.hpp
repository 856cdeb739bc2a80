#pragma once

#include "import/maya/layout.hpp"
#include "import/room/room.hpp"

namespace murk::maya {

/// Adds the boxes, triggers, spawns and exits to a room that has its cameras.
void furnish_room(const Graph& graph, Layout& layout, Room& room, Problems& problems);

/// Throws a ContentError unless `point` is near enough to the origin for a room to hold it.
void check_reach(const glm::dvec3& point, const Place& place);

}  // namespace murk::maya
