// Brings a save from one version of a game to another. docs/saves.md gives the rules.
#pragma once

#include "asset/content.hpp"
#include "core/archive.hpp"

namespace murk {

/// Describes the game's levels, items and declared renames, for a save to hold.
Datum describe_content(const Content& content);

/// Renames everything in the save, the scripts' part included, to match `content`. Throws a
/// ContentError if a level cannot be read.
void migrate_save(Datum& saved, const Content& content);

}  // namespace murk
