// What `murk` and the web player agree on.
#pragma once

#include <string_view>

namespace murk {

/// The entry of a web game's pack that holds its Start, since a page has no command line.
inline constexpr std::string_view start_entry = "start";

/// A replay in a page draws every so many ticks, at the game's window size, and times that.
inline constexpr int ticks_between_page_pictures = 60;

}  // namespace murk
