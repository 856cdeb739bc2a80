#pragma once

#include "import/folder/game_folder.hpp"

namespace murk {

/// Fills in the languages of `source.info`. Gives the files and folders that it read.
std::vector<Path> read_string_tables(GameSource& source, Problems& problems);

}  // namespace murk
