#pragma once

#include "core/file.hpp"

namespace murk::bench {

/// Along each side of the two generated levels.
inline constexpr int few_plots = 20, many_plots = 64;

/// Bakes and packs as `murk build` does the first time.
Bytes build_pack(const Path& folder, bool light);

/// Each overwrites `folder`.
void measure_bakes(const Path& folder);
void measure_runs(const Path& folder);
void measure_visits(const Path& folder);

/// Bakes generated levels of two sizes, and runs across them.
void bench_scale();
/// Visits many generated levels, one after another.
void bench_visits();

}  // namespace murk::bench
