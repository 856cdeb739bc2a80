#pragma once

#include "asset/content.hpp"

namespace murk::bench {

/// Times software frames, with their describing, in each weather and from a tape.
void bench_weather(const Content& content);

}  // namespace murk::bench
