#pragma once

#include "drawing/visit.hpp"

namespace murk::bench {

/// Prints the cost of a frame at each place, against a plain textured draw of the same view.
void bench_places(const Content& hollowmere);

}  // namespace murk::bench
