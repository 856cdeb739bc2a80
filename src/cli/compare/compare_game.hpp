// What `murk check --compare` does.
#pragma once

#include "core/file.hpp"
#include "core/problem.hpp"

namespace murk {

/// Writes a picture into `folder` for each level and model of the game or bare file at `path` that
/// Blender exports, and warns of each object that Blender shows otherwise.
void compare_game(const Path& path, const Path& folder, Problems& problems);

}  // namespace murk
