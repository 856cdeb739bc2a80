#pragma once

#include "core/file.hpp"

namespace murk::bench {

/// Times edits to a copy of the game, from the save to a described frame of `level`.
void bench_reload(const Path& game, const std::string& level);

}  // namespace murk::bench
