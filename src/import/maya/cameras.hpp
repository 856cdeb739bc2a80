#pragma once

#include "import/maya/layout.hpp"
#include "import/room/room.hpp"

namespace murk::maya {

/// The maker's cameras, each under a name of its own. The editor's perspective view counts only in
/// a scene with no other perspective camera.
std::vector<RoomCamera> read_cameras(const Graph& graph, Layout& layout, Problems& problems);

}  // namespace murk::maya
