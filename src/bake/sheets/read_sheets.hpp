// Reads items.toml, actors.toml and quests.toml.
#pragma once

#include "bake/names.hpp"

namespace murk {

/// Fills in the items, actors and quests of `source.info`, and lists every mistake in them. Returns
/// the files that it read.
std::vector<Path> read_sheets(GameSource& source, const BakedModels& models, Problems& problems);

/// Every key that the table of this name may have. `file` is such as "items.toml".
const MarkupKeys& sheet_keys(std::string_view file, std::string_view name);

/// The key of `keys` that `name` is, wildcards and list items allowed for. Null if there is none.
const MarkupKey* find_sheet_key(const MarkupKeys& keys, std::string_view name);

}  // namespace murk
