#pragma once

#include "asset/content.hpp"

namespace murk::bench {

/// Draws Hollowmere's places in a real 960x720 window, and prints the cost of a frame and a tick.
void bench_frames(const Content& hollowmere);

}  // namespace murk::bench
