// Helpers for counting in ticks.
#pragma once

#include <algorithm>
#include <cmath>
#include "core/tick.hpp"

namespace murk {

/// Converts seconds to the nearest number of ticks, from 0 up to a safe limit.
inline int whole_ticks(float seconds) {
    constexpr float longest = 1e6f;
    return seconds > 0 ? static_cast<int>(std::lround(std::min(seconds, longest) * ticks_a_second))
                       : 0;
}

/// Moves `value` one `step` towards `goal`. A 1% allowance stops rounding from costing a tick.
inline float step_towards(float value, float goal, float step) {
    return std::abs(goal - value) <= step * 1.01f ? goal
                                                  : value + std::copysign(step, goal - value);
}

}  // namespace murk
