// Plays a recording as fast as it will go, with no window.
#pragma once

#include <algorithm>

#include "game/game.hpp"
#include "game/input/recording.hpp"

namespace murk {

struct ReplayOptions {
    Path inputs;
    Path trace;
    Path shots;
    Path video;
    Path saves;
    int every = 0;  // ticks between pictures; 0 is 60 for shots and 2 for video
    std::vector<std::pair<double, double>> during;  // first and last ticks; empty is throughout

    [[nodiscard]] bool films(std::uint64_t tick) const {
        const auto now = static_cast<double>(tick);
        return during.empty() || std::ranges::any_of(during, [now](const auto& stretch) {
                   return stretch.first <= now && now <= stretch.second;
               });
    }
};

/// Logs every line that cannot be read, and then throws.
Recording read_recording(const Path& path, OwnActions own = {});

/// False if the game met an error on the way.
bool replay(const Content& content, const Start& start, const Recording& recording,
            const ReplayOptions& options);

}  // namespace murk
