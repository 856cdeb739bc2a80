// For commands that are printed to be pasted into a POSIX shell or, on Windows, PowerShell or cmd.
#pragma once

#include <string>

#include "core/file.hpp"

namespace murk {

std::string shell_word(const std::string& word);
/// Quotes a path, and also keeps it from being taken for an option.
std::string shell_path(const Path& path);

}  // namespace murk
