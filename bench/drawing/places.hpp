#pragma once

#include "drawing/visit.hpp"

namespace murk::bench {

/// Prints the cost of a frame at each place from both renderers, a plain textured draw and Godot.
void bench_places(const Content& hollowmere);

}  // namespace murk::bench
