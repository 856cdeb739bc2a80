// Counting in ticks.
#pragma once

#include <algorithm>
#include <cmath>
#include "core/tick.hpp"

namespace murk {

/// Seconds as whole ticks, kept within reason.
inline int whole_ticks(float seconds) {
    constexpr float longest = 1e6f;
    return seconds > 0 ? static_cast<int>(std::lround(std::min(seconds, longest) * ticks_a_second))
                       : 0;
}

/// A tick's `step` nearer to `goal`. The allowance keeps rounding from costing an extra tick.
inline float step_towards(float value, float goal, float step) {
    return std::abs(goal - value) <= step * 1.01f ? goal
                                                  : value + std::copysign(step, goal - value);
}

}  // namespace murk
