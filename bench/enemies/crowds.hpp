#pragma once

namespace murk::bench {

/// Prints what a tick costs with 200 and with 2,000 enemies close together, and the ratio.
void bench_crowds();

}  // namespace murk::bench
