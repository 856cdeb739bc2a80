// Works out which items of a save have been renamed, and renames them.
#pragma once

#include "game/save/matching.hpp"

namespace murk {

/// Describes each item, so that a later version of the game can recognise it.
Datum describe_items(const GameInfo& info);

/// Lists every item that the save holds: carried, stored or dropped.
NameSet items_in_save(const Datum& saved);

/// Adds the renames that were not declared. `matches` come from the levels that have changed.
void infer_item_changes(NameChanges& changes, const Datum& saved, const GameInfo& info,
                        const std::vector<const EntityMatch*>& matches);

/// Moves items that the game lacks to `unknown_items`, and back once it has them again. Items
/// dropped in a level that has gone are given to the player.
void migrate_items(Datum& saved, const NameChanges& changes, const Content& content);

}  // namespace murk
