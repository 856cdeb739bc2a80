#pragma once

namespace murk::bench {

/// Runs the built Hollowmere and a bare OpenGL program, and prints what each takes to start, and
/// how busy the game is while it waits.
void bench_launch();

}  // namespace murk::bench
