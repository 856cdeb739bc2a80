#pragma once

#include "drawing/visit.hpp"

namespace murk::bench {

/// Prints the worst frame against the median where a game might stutter. The renderer must be new.
void bench_hitches(const Content& hollowmere, Renderer& renderer, Window& window);

}  // namespace murk::bench
