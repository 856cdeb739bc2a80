// strings/LANGUAGE.toml.
#pragma once

#include "import/folder/game_folder.hpp"

namespace murk {

struct Translation {
    std::string text;
    std::string translated;  // empty if nobody has yet
    int line = 0;
};

/// The game's `strings` folder, in whatever letter case it has. It may not exist.
Path strings_folder(const Path& game_folder);
/// By language.
AssetFiles string_files(const Path& game_folder);

/// Lists the lines that are not translations. Throws a ContentError if the file is not TOML.
std::vector<Translation> read_translations(const Path& file, Problems& problems);

/// Fills in the languages of `source.info`. Gives the files and folders that it read.
std::vector<Path> read_string_tables(GameSource& source, Problems& problems);

}  // namespace murk
