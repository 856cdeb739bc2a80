// Brings a save from one version of a game to another. docs/saves.md gives the rules.
#pragma once

#include "asset/content.hpp"
#include "core/ledger.hpp"

namespace murk {

/// What a save notes of the game that made it: its levels, items and declared renames.
Datum describe_content(const Content& content);

/// Afterwards the save calls everything, in the scripts' part too, by the name that it has in
/// `content`. Throws a ContentError if a level cannot be read.
void migrate_save(Datum& saved, const Content& content);

}  // namespace murk
