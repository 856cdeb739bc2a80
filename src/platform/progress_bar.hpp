#pragma once

#include <chrono>
#include <condition_variable>
#include <string>
#include <thread>

namespace murk {

/// Shows long work on standard error: a bar on a terminal, and elsewhere a line now and then. Of
/// several at once, only the newest shows.
class ProgressBar {
public:
    enum class Pace : std::uint8_t {
        Unknown,  // silent until it has taken a while
        Slow,     // shown at once, with a line for every step
    };

    explicit ProgressBar(Pace pace = Pace::Unknown);
    ~ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    void begin(std::string step);
    /// `done` is the fraction of the whole work, from 0 to 1. Cheap enough for every tick.
    void show(double done);

private:
    void keep_showing();
    void draw();

    bool on_terminal_;
    Pace pace_;
    std::string step_;
    double done_ = 0;
    std::string drawn_;
    bool finished_ = false;
    std::chrono::steady_clock::time_point silent_until_;
    std::condition_variable wake_;
    std::thread painter_;  // since one step may take long without a word
};

}  // namespace murk
