#pragma once

namespace murk {

inline constexpr int ticks_a_second = 60;
inline constexpr float tick_seconds = 1.0f / ticks_a_second;

}  // namespace murk
