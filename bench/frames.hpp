#pragma once

#include "asset/content.hpp"

namespace murk::bench {

/// Measures Hollowmere in a real 960x720 window: its launch, its hitches, and its frames.
void bench_frames(const Content& hollowmere);

}  // namespace murk::bench
