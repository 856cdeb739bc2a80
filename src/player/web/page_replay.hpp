// Plays a recording in the page a little at a time, so that the page can show how far it has got.
#pragma once

#include <chrono>

#include "platform/files.hpp"
#include "player/display.hpp"
#include "player/playback.hpp"
#include "ui/preferences/preferences.hpp"

namespace murk {

class PageReplay {
public:
    /// Saves a picture every `shot_ticks`, unless that is 0.
    PageReplay(const Content& content, const Start& start, Recording recording, int shot_ticks);

    /// Gives the fraction that has been played. At the end it writes the trace, and logs the
    /// times and then the trace's last line.
    double play_some();

private:
    using Milliseconds = std::chrono::duration<double, std::milli>;

    void tick(const TickInput& input);
    void finish();

    int shot_ticks_;
    Preferences preferences_;
    InputPlayback playback_;
    Session session_;
    std::optional<Display> display_;
    Frame frame_;
    OutputFile trace_{"/output/trace.jsonl"};
    std::string last_line_;
    Milliseconds ticking_{}, drawing_{};
};

}  // namespace murk
