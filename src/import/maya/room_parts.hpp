// The parts of a room that are read from a Maya scene.
#pragma once

#include "import/maya/layout.hpp"
#include "import/room/room.hpp"

namespace murk::maya {

/// The maker's cameras, each under a name of its own. The editor's perspective view counts only in
/// a scene with no other perspective camera.
std::vector<RoomCamera> read_cameras(const Graph& graph, Layout& layout, Problems& problems);

// Both find the perspective camera that a trigger is for, or null.

/// `hall`, `hall2` and `hall_2` all mean the camera `hall`, and `2` means `camera2`.
const RoomCamera* camera_called(const Room& room, std::string_view typed);
/// The one that looks most squarely at `point`.
const RoomCamera* camera_facing(const Room& room, Vec3 point);

/// Adds the boxes, triggers, spawns and exits to a room that has its cameras.
void furnish_room(const Graph& graph, Layout& layout, Room& room, Problems& problems);

/// Throws a ContentError unless `point` is near enough to the origin for a room to hold it.
void check_reach(const glm::dvec3& point, const Place& place);

}  // namespace murk::maya
