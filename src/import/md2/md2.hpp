#pragma once

#include "core/file.hpp"
#include "core/problem.hpp"
#include "import/source_scene.hpp"

namespace murk {

/// A Quake II model, turned to face +Z with +Y up and left in its own units: one node, whose mesh
/// is the first frame and has a morph target for every frame. Without a `skin`, one is looked for
/// beside the file. Throws a ContentError.
SourceScene read_md2(const Path& path, Problems& problems, const Ref<Image>& skin = nullptr);

}  // namespace murk
