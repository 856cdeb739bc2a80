#pragma once

#include "core/file.hpp"

namespace murk {

/// A Lua file's text, in normal form. Throws a ContentError for a stray byte outside a comment.
std::string read_script_file(const Path& path);

}  // namespace murk
