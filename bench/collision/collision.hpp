#pragma once

#include <string>
#include <vector>

#include "core/math.hpp"

namespace murk::bench {

/// Prints the CPU time of a BVH build, a short sweep and a character tick, ours beside each peer's.
void bench_collision(const std::string& level_name, const std::vector<Triangle>& triangles);

}  // namespace murk::bench
