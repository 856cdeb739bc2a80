#pragma once

#include "asset/content.hpp"
#include "script/sandbox/time_limit.hpp"

namespace murk {

/// Runs every script's top level as a new game does, and reads the hooks of those that the game
/// uses for hooks, but calls none. Files are named from the game's folder.
std::vector<Problem> trial_load_scripts(const Content& content, ScriptClocks clocks);

}  // namespace murk
