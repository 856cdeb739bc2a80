// Bakes a game with all that the baker leaves to its caller: Blender, ffmpeg, the cache and Lua.
#pragma once

#include "bake/bake_game.hpp"

namespace murk {

/// Bakes, checks the scripts, and checks that no output would overwrite one of the game's files.
BakedGame bake_and_check(const BakeRequest& request, const std::vector<Path>& outputs,
                         Problems& problems);
/// The further checks of `murk check` and `murk build`: the translations and, if nothing else is
/// wrong, that every script loads.
void check_whole_game(const Path& path, const BakedGame& baked, Problems& problems);
/// `path` is for messages.
Content playable(const BakedGame& baked, const Path& path);
/// Bakes a playable game. Logs the problems, and throws if any is an error.
Content load_game(const BakeRequest& request, const std::vector<Path>& outputs);

}  // namespace murk
