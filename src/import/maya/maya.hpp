#pragma once

#include "core/file.hpp"
#include "core/problem.hpp"
#include "import/source_scene.hpp"

namespace murk {

/// A Maya ASCII scene as a room with no plates. Throws a ContentError.
SourceScene read_maya(const Path& path, Problems& problems);

/// The text of a .room file for a Maya ASCII scene, with every length times `scale`. Throws a
/// ContentError.
std::string maya_to_room(const Path& path, double scale, Problems& problems);

}  // namespace murk
