#pragma once

#include "drawing/visit.hpp"

namespace murk::bench {

/// Prints the worst frame where a game might stutter, against the same view drawn again.
void bench_hitches(const Content& hollowmere);

}  // namespace murk::bench
