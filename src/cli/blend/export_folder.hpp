// Where exports are kept.
#pragma once

#include "cli/blend/export_record.hpp"

namespace murk {

/// `GAME/exported/levels/NAME`, or with no game a folder in the user's cache. Paths are absolute.
Path export_folder_for(const Path& blend, const Path& game_folder);

/// Throws a ContentError if it cannot be made or written to.
void make_export_folder(const Path& folder);

/// Removes the earlier exports' files from `folder`, and beside it the exports of .blend files that
/// no longer exist.
void remove_stale_exports(const Path& folder, const ExportRecord& record);

}  // namespace murk
