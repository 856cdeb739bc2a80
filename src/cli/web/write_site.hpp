#pragma once

#include "cli/web/site.hpp"

namespace murk {

/// Writes the game as one .html, a .zip or a folder, as `output` is named, and gives the bytes
/// written. In a folder it replaces only the files of an earlier build. Throws a ContentError.
std::size_t write_web_game(const WebPlayerFiles& player, PackEntries entries, const GameIcon& icon,
                           const Path& output);

}  // namespace murk
