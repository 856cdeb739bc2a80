// Keeps a maker's other files out of a game that is to be shared.
#pragma once

#include "core/file.hpp"
#include "core/problem.hpp"

namespace murk {

/// Lists as errors those of the `used` files that really lie outside the folder of the game at
/// `path` and outside every `allowed` folder, and then the flags that would allow them.
void check_outside_files(const Path& path, const std::vector<Path>& used,
                         const std::vector<Path>& allowed, Problems& problems);

}  // namespace murk
