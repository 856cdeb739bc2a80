// Plays a recording as fast as it will go, with no window.
#pragma once

#include "game/game.hpp"
#include "game/recording.hpp"

namespace murk {

struct ReplayOptions {
    Path inputs;
    Path trace;
    Path shots;
    Path video;
    Path saves;
    int every = 0;  // ticks between pictures; 0 is 60 for shots and 2 for video
};

/// Logs every line that cannot be read, and then throws.
Recording read_recording(const Path& path);

/// False if the game met an error on the way. Needs OpenGL only for pictures.
bool replay(const Content& content, const Start& start, const Recording& recording,
            const ReplayOptions& options);

}  // namespace murk
