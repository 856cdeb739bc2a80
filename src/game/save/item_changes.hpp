// Works out which items of a save have other names now, and gives them those.
#pragma once

#include "game/save/matching.hpp"

namespace murk {

/// By name, what lets a later version of the game know each item again.
Datum describe_items(const GameInfo& info);

/// Every item that the save holds, carried, stored or lying where it was dropped.
NameSet items_in_save(const Datum& saved);

/// Adds the renames that were not declared. `matches` are of the levels that have changed.
void infer_item_changes(NameChanges& changes, const Datum& saved, const GameInfo& info,
                        const std::vector<const EntityMatch*>& matches);

/// Items that the game lacks go to `unknown_items`, and come back from there once it has them.
/// What was dropped in a level that has gone is carried.
void migrate_items(Datum& saved, const NameChanges& changes, const Content& content);

}  // namespace murk
