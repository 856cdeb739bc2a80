#pragma once

#include "asset/sound.hpp"
#include "core/file.hpp"
#include "core/problem.hpp"

namespace murk {

/// Reads WAV, FLAC, MP3 or Ogg Vorbis, told apart by content. A long sound is kept as Ogg Vorbis.
/// Throws ContentError.
Sound read_sound(const Path& path, Problems& problems);

}  // namespace murk
