// Hollowmere as the build left it, so that no test need bake it.
#pragma once

#include "asset/content.hpp"
#include "support/files.hpp"

namespace murk::test {

inline const Path hollowmere = source_folder() / "games/hollowmere";
inline const Path built_game = build_folder() / "hollowmere";
inline constexpr const char* stale = "if the game has changed, run 'make replays'";

inline Content built_content() {
    std::optional<Pack> pack = Pack::attached_to(built_game);
    if (!pack) throw ContentError{{built_game.string()}, "this holds no game"};
    return Content{std::move(*pack)};
}

}  // namespace murk::test
