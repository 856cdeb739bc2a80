#pragma once

#include "import/room/room.hpp"

namespace murk {

/// Throws a ContentError. If several lines cannot be read, the others go to `problems`. In the
/// result, everything that names a camera names one that exists, spelt as its `camera` line has it.
Room parse_room(const Path& path, Problems& problems);

}  // namespace murk
