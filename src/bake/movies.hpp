#pragma once

#include "bake/bake_game.hpp"
#include "import/folder/game_folder.hpp"

namespace murk {

/// Adds the entries and the report of the movie that `video` was converted to. Throws a
/// ContentError.
void add_converted_movie(const std::string& name, const Path& video, const Path& converted,
                         BakedGame& baked);

/// Lists an error for each `murk.movie("NAME")` that names no file of `movies`.
void check_movie_names(const std::vector<Script>& scripts, const AssetFiles& movies,
                       Problems& problems);

}  // namespace murk
