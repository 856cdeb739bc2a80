#pragma once

#include "asset/content.hpp"

namespace murk::bench {

/// Prints what a hundred enemies add to a tick in Hollowmere's dungeon.
void bench_enemies(const Content& hollowmere);

}  // namespace murk::bench
