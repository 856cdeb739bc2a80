#pragma once

#include "asset/content.hpp"

namespace murk::bench {

/// Times software frames with and without a torch, round the start of each first-person level.
void bench_torch(const Content& content);

}  // namespace murk::bench
