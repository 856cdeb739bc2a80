// A .blend as a level or a model: exported by Blender, or found as it was last exported.
#pragma once

#include "bake/bake_game.hpp"

namespace murk {

/// Starts Blender only if one of the inputs has changed. `game_folder` is empty for a bare file.
/// Warnings go to `problems`, also those of an earlier export; failure is a ContentError.
/// `pulse` is called now and then while Blender works, and may throw to stop it.
ExportedBlend export_blend(const Path& blend, const Path& game_folder, Problems& problems,
                           const std::function<void()>& pulse = {});

/// For a file that has been exported: calls `take` with a folder that holds Blender's own views of
/// it, as `compare_with_blender` reads them. Failure is a ContentError.
void with_blender_views(const Path& blend, const Path& game_folder,
                        const std::function<void(const Path&)>& take);

}  // namespace murk
