#pragma once

#include "core/file.hpp"

namespace murk {

/// Tells the DiskTrail what `read_file` would, and fails as it would, but never holds the whole
/// file. Call it before reading a large file through `open_file`.
void note_file(const Path& path);

}  // namespace murk
