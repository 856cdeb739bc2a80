#pragma once

#include <map>
#include <string>

#include "core/file.hpp"

namespace murk {

/// Contents, by relative path.
using NewFiles = std::map<Path, std::string>;

/// Writes them all under `folder`, or throws a ContentError and leaves everything as it was.
/// Nothing is ever replaced.
void write_new_files(const Path& folder, const NewFiles& files);

}  // namespace murk
