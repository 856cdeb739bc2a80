// Files that a maker may expect to be in the game, but that are not.
#pragma once

#include "import/folder/game_folder.hpp"

namespace murk {

/// Warns of each file in the game's folders that Murk cannot use, and of misnamed or misplaced ones
/// at the top. `used` holds the files that the bake read. Unless it `read_all` the assets, a file
/// of options may belong to one that it left out, and is passed over.
void warn_of_stray_files(const GameSource& source, const std::vector<Path>& used, bool read_all,
                         Problems& problems);

}  // namespace murk
