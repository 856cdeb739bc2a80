#pragma once

#include "core/file.hpp"

namespace murk {

/// For a `path` that Murk chose to write to inside a game's `folder`, which anyone may have made.
/// Throws a ContentError if a step from the one to the other, or anything directly inside `path`,
/// is a symbolic link, a pipe or a device. What does not exist yet is fine.
void refuse_links(const Path& folder, const Path& path);

}  // namespace murk
