#pragma once

#include "asset/content.hpp"

namespace murk::bench {

/// Draws views of a recording in software, with and without leaving out what walls hide.
void bench_occlusion(const Content& content, const Path& recording);

}  // namespace murk::bench
