// A game's `id` names its folders of saves and options, so it must be its own and never change.
#pragma once

#include "bake/bake_game.hpp"

namespace murk {

/// `name` and six random digits, which keep apart the saves of two makers' `my-game`.
std::string new_game_id(const std::string& name);

/// What `murk run` uses for a game that has no id: its name, and digits that come from its path.
std::string local_game_id(const Path& path);

/// For a game that runs under its local id: warns if an earlier release kept files under its title.
void warn_of_files_under_title(const Path& path, const Settings& settings);

/// An error, which says what to add, if the game could save but has no id. `flag` is `--id`.
void check_game_id(const Path& path, const BakedGame& baked, const std::string& flag,
                   Problems& problems);

}  // namespace murk
