#pragma once

#include "cli/new/new_files.hpp"

namespace murk {

struct NewGame {
    std::string name;  // its folder's
    std::string title;
    Path level;  // the .blend file, within the folder
    NewFiles files;
};

/// The template `kind` of the data folder `data`, named after `folder` and set up for a Lua editor.
NewGame plan_new_game(const Path& folder, const Path& data, const std::string& kind);

}  // namespace murk
