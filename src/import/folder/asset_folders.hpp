// The folders of a game that hold assets, and the files that each takes.
#pragma once

#include <span>

#include "import/folder/game_folder.hpp"

namespace murk {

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

}  // namespace murk
