// For commands that are printed to be pasted into a POSIX shell or, on Windows, PowerShell or cmd.
#pragma once

#include <string>

#include "core/file.hpp"

namespace murk {

std::string shell_word(const std::string& word);
/// It is not taken for an option, either.
std::string shell_path(const Path& path);

}  // namespace murk
