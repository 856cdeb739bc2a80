// Old names and the new ones that they stand for.
#pragma once

#include "game/save/origin.hpp"

namespace murk {

using NameChanges = std::map<std::string, std::string, std::less<>>;

/// As a save lists it among those that it has been through.
std::string spell_rename(const Rename& rename);

/// The declared renames of one kind that are not among `applied`. One that leads to a name that is
/// not `present` goes on through any later rename of that.
NameChanges declared_changes(const GameInfo& info, const NameSet& applied, std::string_view kind,
                             const NameSet& present, std::string_view level = {});

/// Adds each of `old_names` that has gone, if one present name differs from it only in letter case.
void add_case_changes(NameChanges& changes, const NameSet& old_names, const NameSet& present);

/// `name` itself if it has not changed.
std::string changed_name(const NameChanges& changes, std::string_view name);
/// These leave alone whatever is not text, or not a table. A key whose new name is empty goes.
void rename_text(Datum* text, const NameChanges& changes);
void rename_keys(Datum* table, const NameChanges& changes);

NameSet keys_of(const Datum& table);

}  // namespace murk
