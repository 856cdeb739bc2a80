// Plays in a window, in real time.
#pragma once

#include "game/game.hpp"

namespace murk {

class Reloader;

/// Returns when the player quits. `record` may be empty. `without_display` says what to do instead
/// if there is no display.
void play(const Content& content, const Start& start, const Path& record,
          const std::string& without_display, Reloader* reloader = nullptr);

}  // namespace murk
