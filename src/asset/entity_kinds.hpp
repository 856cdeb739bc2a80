// The kinds of entity that need no script.
#pragma once

#include <array>
#include <string_view>

namespace murk {

inline constexpr std::array<std::string_view, 15> built_in_kind_names{
    "spawn", "marker", "trigger", "exit",   "door",  "lift",  "cart",      "npc",
    "prop",  "sound",  "emitter", "pickup", "chest", "enemy", "save_point"};

/// What an emitter's `effect` may be.
inline constexpr std::array<std::string_view, 4> emitter_effects{"flame", "embers", "mist",
                                                                 "splash"};

/// It moves itself and is drawn with its own mesh, so only a level can have one.
inline bool is_mechanism(std::string_view kind) {
    return kind == "door" || kind == "lift" || kind == "cart";
}

}  // namespace murk
