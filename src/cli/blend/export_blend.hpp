// A .blend as a level or a model: exported by Blender, or found as it was last exported.
#pragma once

#include <vector>

#include "core/file.hpp"
#include "core/problem.hpp"

namespace murk {

struct ExportedBlend {
    Path scene;                // a GLB, with any plates and depth images beside it
    std::vector<Path> inputs;  // the .blend, its linked libraries and its external textures
};

/// Starts Blender only if one of the inputs has changed. `game_folder` is empty for a bare file.
/// Warnings go to `problems`, also those of an earlier export; failure is a ContentError.
ExportedBlend export_blend(const Path& blend, const Path& game_folder, Problems& problems);

}  // namespace murk
