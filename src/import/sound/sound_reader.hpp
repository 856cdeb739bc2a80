#pragma once

#include "asset/sound.hpp"
#include "core/file.hpp"
#include "core/problem.hpp"

namespace murk {

/// Reads WAV or Ogg Vorbis, told apart by content, and compresses a long WAV. Throws ContentError.
Sound read_sound(const Path& path, Problems& problems);

}  // namespace murk
