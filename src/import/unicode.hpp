// An accented letter can be one character, or a letter and then an accent, as macOS names files.
// Names and text are brought to one form as they are read, so that they can be compared as bytes.
#pragma once

#include <string>
#include <string_view>

#include "core/file.hpp"

namespace murk {

/// In Unicode's normal form C. Text that is not UTF-8 is left as it is.
std::string normalised(std::string_view text);

/// What a byte stands for, in a file that says that it is in Windows-1252.
char32_t windows_1252_character(std::uint8_t byte);

/// The name by which a game refers to the asset in `file`.
std::string asset_name(const Path& file);

/// The same for two names that differ only in their normal form or the case of ASCII letters.
std::string folded_name(std::string_view name);

}  // namespace murk
