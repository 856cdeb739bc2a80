#pragma once

#include <algorithm>

#include "core/tick.hpp"

namespace murk {

/// Turns real time into whole ticks.
class TickClock {
public:
    /// After a longer stall the game has simply paused, rather than racing to catch up.
    static constexpr int most_catch_up = 6;

    /// The number of ticks that `seconds` more makes due.
    int advance(double seconds) {
        owed_ = std::min(owed_ + seconds * ticks_a_second, double{most_catch_up});
        const int due = static_cast<int>(owed_);
        owed_ -= due;
        return due;
    }

    /// How far the picture should be from the last tick but one to the last.
    [[nodiscard]] float fraction() const { return static_cast<float>(owed_); }

private:
    double owed_ = 0;
};

}  // namespace murk
