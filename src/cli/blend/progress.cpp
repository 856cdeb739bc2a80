#include "cli/blend/progress.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "core/format.hpp"
#include "core/log.hpp"
#include "core/text.hpp"

namespace murk {
namespace {

constexpr int bar_width = 20;
constexpr const char* clear_line = "\r\x1b[K";

bool can_redraw_lines() {
    const char* terminal = std::getenv("TERM");
    return isatty(STDERR_FILENO) != 0 && (terminal == nullptr || std::string{terminal} != "dumb");
}

/// A line that wraps cannot be drawn over.
std::string fitted_to_terminal(std::string_view line) {
    winsize size{};
    const bool known = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    std::string fitted;
    for (int left = known ? size.ws_col - 1 : 79; left > 0 && !line.empty(); --left)
        append_character(fitted, take_character(line));
    return fitted;
}

}  // namespace

Progress::Progress() : on_terminal_(can_redraw_lines()) {}

Progress::~Progress() {
    if (on_terminal_) std::fputs(clear_line, stderr);
}

void Progress::begin(std::string step) {
    step_ = std::move(step);
    if (!on_terminal_) log_line(step_);
}

void Progress::show(double done) const {
    if (!on_terminal_) return;
    const int percent = static_cast<int>(std::clamp(done, 0.0, 1.0) * 100);
    const std::string bar(percent * bar_width / 100, '#');
    const std::string line = format_text("[{:<{}}] {:3}% {}", bar, bar_width, percent, step_);
    std::fputs((clear_line + fitted_to_terminal(line)).c_str(), stderr);
}

}  // namespace murk
