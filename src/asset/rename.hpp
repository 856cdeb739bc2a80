// A change of name that the maker has declared, so that saves from before it can follow.
#pragma once

#include <array>
#include <string>
#include <string_view>

namespace murk {

/// The tables below `[renamed]` in game.toml.
inline constexpr std::array<std::string_view, 6> rename_kinds{"items",  "levels", "entities",
                                                              "actors", "quests", "flags"};

struct Rename {
    std::string kind;   // one of `rename_kinds`
    std::string level;  // of an entity, by its present name
    std::string from;
    std::string to;
    int line = 0;
};

}  // namespace murk
