#include "platform/progress_bar.hpp"

#include <algorithm>
#include <cstdio>
#include <mutex>
#include <utility>
#include <vector>

#include "core/format.hpp"
#include "core/log.hpp"
#include "core/text.hpp"
#include "platform/system.hpp"

namespace murk {
namespace {

constexpr int bar_width = 20;
constexpr const char* clear_line = "\r\x1b[K";
constexpr std::chrono::milliseconds bar_delay{500}, bar_period{100}, line_period{5000};

std::mutex progress_lock;  // over every ProgressBar
std::vector<ProgressBar*> live_progress;

std::chrono::steady_clock::time_point end_of_silence(bool on_terminal) {
    return std::chrono::steady_clock::now() + (on_terminal ? bar_delay : line_period);
}

/// A line that wraps cannot be drawn over.
std::string fitted_to_terminal(std::string_view line) {
    std::string fitted;
    for (int left = terminal_columns().value_or(80) - 1; left > 0 && !line.empty(); --left)
        append_character(fitted, take_character(line));
    return fitted;
}

}  // namespace

ProgressBar::ProgressBar(Pace pace)
    : on_terminal_(terminal_columns().has_value()),
      pace_(pace),
      silent_until_(end_of_silence(on_terminal_)) {
    const std::lock_guard held{progress_lock};
    live_progress.push_back(this);
    painter_ = std::thread{&ProgressBar::keep_showing, this};
}

ProgressBar::~ProgressBar() {
    {
        const std::lock_guard held{progress_lock};
        finished_ = true;
        std::erase(live_progress, this);
        if (on_terminal_ && !drawn_.empty()) std::fputs(clear_line, stderr);
        // The time that this took says nothing of the work around it.
        for (ProgressBar* outer : live_progress)
            outer->silent_until_ = end_of_silence(on_terminal_);
    }
    wake_.notify_one();
    painter_.join();
}

void ProgressBar::begin(std::string step) {
    const std::lock_guard held{progress_lock};
    step_ = std::move(step);
    if (pace_ != Pace::Slow) return;
    if (on_terminal_) return draw();
    log_line(step_);
}

void ProgressBar::show(double done) {
    const std::lock_guard held{progress_lock};
    done_ = std::clamp(done, 0.0, 1.0);
}

void ProgressBar::keep_showing() {
    if (!on_terminal_ && pace_ == Pace::Slow) return;
    std::unique_lock held{progress_lock};
    while (!wake_.wait_for(held, bar_period, [this] { return finished_; })) {
        const bool due = std::chrono::steady_clock::now() >= silent_until_;
        if (due && live_progress.back() == this && !step_.empty()) draw();
    }
}

void ProgressBar::draw() {
    const int percent = static_cast<int>(done_ * 100);
    if (on_terminal_) {
        const std::string bar(percent * bar_width / 100, '#');
        drawn_ = format_text("[{:<{}}] {:3}% {}", bar, bar_width, percent, step_);
        std::fputs((clear_line + fitted_to_terminal(drawn_)).c_str(), stderr);
        return;
    }
    const std::string line = format_text("{} ({}%)", step_, percent);
    if (std::exchange(drawn_, line) != line) log_line(line);
    silent_until_ = end_of_silence(false);
}

}  // namespace murk
