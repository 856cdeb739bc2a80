// Feeds a recording to a session, and describes what comes of it.
#pragma once

#include "game/input/recording.hpp"
#include "player/session.hpp"

namespace murk {

class InputPlayback {
public:
    /// Sets in `preferences` the options that the recording begins with, since a game's first tick
    /// depends on them.
    InputPlayback(Recording recording, Preferences& preferences);

    /// Is empty once the recording is over. It also applies the recording's changes of option.
    std::optional<TickInput> next(Interface& interface);
    /// Counts the inputs that `next` has given.
    [[nodiscard]] std::uint64_t ticks() const { return ticks_; }
    [[nodiscard]] double fraction_played() const { return static_cast<double>(ticks_) / length_; }

private:
    Recording recording_;
    double length_ = 0;  // in ticks
    std::uint64_t ticks_ = 0;
    std::size_t run_ = 0;
    std::uint32_t ticks_of_run_ = 0;
};

/// The state after `tick` as a line of JSON, with its line end.
std::string trace_line(std::uint64_t tick, const Session& session);

}  // namespace murk
