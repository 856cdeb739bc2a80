#pragma once

#include <filesystem>
#include <fstream>
#include <string>

#include "core/bytes.hpp"

namespace murk {

using Path = std::filesystem::path;

inline constexpr std::uintmax_t largest_file = std::uintmax_t{1} << 30;

/// Each throws a ContentError that names the file and the cause.
std::ifstream open_file(const Path& path);
Bytes read_file(const Path& path);
/// As `decode_text` leaves it.
std::string read_text_file(const Path& path);

/// In lower case, with its dot.
std::string extension_of(const Path& path);

}  // namespace murk
