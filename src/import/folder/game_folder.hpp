// What a game is made from: a folder with a game.toml, or one bare file.
#pragma once

#include <span>

#include "asset/content.hpp"

namespace murk {

/// Files by their `asset_name`.
using AssetFiles = std::map<std::string, Path, std::less<>>;

struct GameSource {
    GameInfo info;
    Path settings_file;                // empty for a bare file
    std::map<std::string, int> lines;  // of each key in that file, such as `levels.cave.look.fog`
    AssetFiles levels, models, sounds, fonts, pictures, movies, scripts;
    std::vector<Path> folders;      // that were listed
    std::vector<Path> other_files;  // in those folders, that are not assets

    [[nodiscard]] bool is_bare() const { return settings_file.empty(); }
};

/// Throws a ContentError if `path` is neither. Reads no assets.
GameSource read_game_source(const Path& path, Problems& problems);

/// The message for a `name` that is not among the `files` of a folder such as "levels".
std::string no_such_asset(std::string_view folder, const AssetFiles& files,
                          const std::string& name);

/// The folder that a command's PATH means. Empty for a bare file.
std::optional<Path> game_folder_of(const Path& path);
/// The folder of a game that has one of these `names`, and is or holds the absolute path `inner`.
std::optional<Path> enclosing_asset_folder(Path inner, const std::vector<std::string>& names);

struct AssetFolder {
    std::string_view name;
    AssetFiles GameSource::*files;
    bool (*takes)(const Path& file);
    std::string_view formats;  // for messages
    bool has_companions;       // its assets may use images, buffers and a .toml file of options
};

std::span<const AssetFolder> asset_folders();

/// `name` may be in any letter case. Null if there is none.
const AssetFolder* asset_folder_named(const Path& name);

/// Warns of each file in the game's folders that Murk cannot use, and of misnamed or misplaced ones
/// at the top. `used` holds the files that the bake read. Unless it `read_all` the assets, a file
/// of options may belong to one that it left out, and is passed over.
void warn_of_stray_files(const GameSource& source, const std::vector<Path>& used, bool read_all,
                         Problems& problems);

}  // namespace murk
