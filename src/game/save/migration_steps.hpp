// The steps of migration.
#pragma once

#include "game/save/fingerprint.hpp"

namespace murk {

/// Maps old names to new ones.
using NameChanges = std::map<std::string, std::string, std::less<>>;

/// Formats a rename as a save lists it among those already applied.
std::string spell_rename(const Rename& rename);

/// Returns the declared renames of one kind that are not in `applied`. A rename to a name that is
/// not `present` is followed through any later rename of that name.
NameChanges declared_changes(const GameInfo& info, const NameSet& applied, std::string_view kind,
                             const NameSet& present, std::string_view level = {});

/// Adds each of `old_names` that has gone, if one present name differs from it only in letter case.
void add_case_changes(NameChanges& changes, const NameSet& old_names, const NameSet& present);

/// Returns the new name, or `name` itself if it has not changed.
std::string changed_name(const NameChanges& changes, std::string_view name);
/// These ignore a Datum of the wrong type. A key whose new name is empty is erased.
void rename_text(Datum* text, const NameChanges& changes);
void rename_keys(Datum* table, const NameChanges& changes);

NameSet keys_of(const Datum& table);

/// Pairs an entity of a saved level with one of the level as it is now.
struct EntityMatch {
    std::string saved_name;
    std::string name;
    std::size_t index = 0;  // among the level's entities
    Fingerprint was, now;
    bool was_is_whole = true;  // `was` has its `role`, `gives` and `key`.
};

/// `records` is the saved level's `placed`. A pair has the same kind, and may differ in all else.
std::vector<EntityMatch> match_entities(const Datum& records, const Level& level,
                                        const GameInfo& info, const NameChanges& declared);

/// Returns the share of the saved entities that `level` has in the same places. Spawns count only
/// if `by_spawns` and there is nothing else, since many levels have one at the origin.
float resemblance(const Datum& records, const Level& level, const GameInfo& info, bool by_spawns);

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
