#pragma once

#include <algorithm>

namespace murk {

/// Decides which turns of the loop draw, under `window.frame_rate`. Ticks, input and sound go on in
/// every turn, so the loop may be a browser's, which turns with the display.
class FrameCap {
public:
    /// `elapsed` is the seconds since the last call, and a `rate` of 0 is no cap.
    bool is_due(double elapsed, int rate) {
        // A browser rounds its times to this.
        constexpr double slack = 0.001;
        wait_ = rate > 0 ? std::max(wait_ - elapsed, -1.0 / rate) : 0;
        // With no time gone by, a page that is not running wants its picture again.
        if (rate <= 0 || elapsed <= 0) return true;
        if (wait_ > slack) return false;
        // Forgiving a little lateness keeps frames in step with a display that is a little slow.
        wait_ = (wait_ > -slack ? std::max(wait_, 0.0) : wait_) + 1.0 / rate;
        return true;
    }

    /// The seconds from the last call until a frame is due.
    [[nodiscard]] double wait() const { return wait_; }

private:
    double wait_ = 0;
};

}  // namespace murk
