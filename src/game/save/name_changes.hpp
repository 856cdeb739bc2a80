// Maps old names to new ones.
#pragma once

#include "game/save/fingerprint.hpp"

namespace murk {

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

}  // namespace murk
