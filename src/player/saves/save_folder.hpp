// Saves on the disk.
#pragma once

#include "game/game.hpp"
#include "game/save/save_slots.hpp"

namespace murk {

/// The folder is made when something is first saved. With an empty path, nothing can be.
SaveSlots saves_in(const Path& folder);

/// Opens the saves in the user's data folder. If `record` names a recording, the saves are first
/// copied beside it, since its replay may load them. Throws a ContentError.
SaveSlots live_saves(const Content& content, const Start& start, const Path& record);

/// Opens saves in memory, beginning with any that were copied beside the recording.
SaveSlots saves_of_recording(const Path& recording);

}  // namespace murk
