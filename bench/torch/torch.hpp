#pragma once

#include "asset/content.hpp"

namespace murk::bench {

/// Times software frames round the start of each first-person level: plain, with a torch, and with
/// rain and a monitor as well.
void bench_torch(const Content& content);

}  // namespace murk::bench
