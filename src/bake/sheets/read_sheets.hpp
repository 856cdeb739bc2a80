// Reads items.toml, actors.toml, quests.toml and particles.toml.
#pragma once

#include "bake/names.hpp"

namespace murk {

/// Fills in the items, actors and quests of `source.info`, and lists every mistake in them. Returns
/// the files that it read.
std::vector<Path> read_sheets(GameSource& source, const BakedModels& models, Problems& problems);

/// Returns every key that the table of this name may have. `file` is such as "items.toml".
const Schema& sheet_keys(std::string_view file, std::string_view name);

/// Finds the key that `name` is, in any case, or that it is an item of. Returns null if none.
const KeySpec* find_sheet_key(const Schema& keys, std::string_view name);

}  // namespace murk
