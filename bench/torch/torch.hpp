#pragma once

#include "asset/content.hpp"

namespace murk::bench {

/// Times software frames with and without a torch, rain and a monitor, in the horror template's
/// shop and round the start of each of Hollowmere's first-person levels.
void bench_torch(const Content& hollowmere, const Content& horror);

}  // namespace murk::bench
