// What a game is made from: a folder with a game.toml, or one bare file.
#pragma once

#include "asset/content.hpp"

namespace murk {

/// Files by their `asset_name`.
using AssetFiles = std::map<std::string, Path, std::less<>>;

struct GameSource {
    GameInfo info;
    Path settings_file;                // empty for a bare file
    std::map<std::string, int> lines;  // of each key in that file, such as `levels.cave.look.fog`
    AssetFiles levels, models, sounds, fonts, pictures, scripts;
    std::vector<Path> folders;      // that were listed
    std::vector<Path> other_files;  // in those folders, that are not assets

    [[nodiscard]] bool is_bare() const { return settings_file.empty(); }
};

/// Throws a ContentError if `path` is neither. Reads no assets.
GameSource read_game_source(const Path& path, Problems& problems);

std::vector<std::string> names_of(const AssetFiles& files);

}  // namespace murk
