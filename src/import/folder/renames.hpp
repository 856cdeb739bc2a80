#pragma once

#include "asset/rename.hpp"
#include "core/problem.hpp"
#include "import/folder/toml_file.hpp"

namespace murk {

/// Reads a line of game.toml from below `[renamed]`. Throws a ContentError.
Rename read_rename(const TomlValue& entry, const Place& place);

}  // namespace murk
