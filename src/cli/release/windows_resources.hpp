// Gives a Windows program its icon, name and version, with no resource compiler.
#pragma once

#include "cli/release/game_icon.hpp"

namespace murk {

struct ProgramDetails {
    std::string title;
    std::string version;  // any text; Windows also gets the first four numbers in it
    std::string file_name;
};

/// `program` is a 64-bit executable with no resources. They go in a new section at its end, along
/// with a manifest. Throws a ContentError if it is damaged.
Bytes with_windows_resources(Bytes program, const ProgramDetails& details, const GameIcon& icon);

}  // namespace murk
