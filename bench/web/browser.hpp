#pragma once

#include "asset/content.hpp"

namespace murk::bench {

/// Plays `recording` here and in Chromium, and compares the cost of a tick and a software frame.
void bench_browser(const Content& content, const Path& recording);

}  // namespace murk::bench
