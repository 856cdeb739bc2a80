#pragma once

#include "core/file.hpp"
#include "core/problem.hpp"
#include "import/source_scene.hpp"

namespace murk {

/// The default scene of a glTF 2.0 file, text or binary. Throws a ContentError.
SourceScene read_gltf(const Path& path, Problems& problems);

}  // namespace murk
