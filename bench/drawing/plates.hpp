#pragma once

#include "asset/content.hpp"

namespace murk::bench {

/// Times each plate that pans or loops against a still one under the same actors.
void bench_plates(const Content& hollowmere);

}  // namespace murk::bench
