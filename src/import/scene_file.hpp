#pragma once

#include "core/file.hpp"
#include "core/problem.hpp"
#include "import/source_scene.hpp"

namespace murk {

/// Whether `read_scene` knows the file's extension.
bool is_scene_file(const Path& path);

/// Reads a glTF, GLB or MD2 file. Throws a ContentError when it is unusable; lesser faults, such as
/// a missing texture, go to `problems`.
SourceScene read_scene(const Path& path, Problems& problems);

}  // namespace murk
