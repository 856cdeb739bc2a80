#pragma once

#include "asset/sound.hpp"
#include "core/problem.hpp"

namespace murk {

class FileRanges;
struct SoundStream;

/// Each throws ContentError, and may return a sound with no frames.
Sound decode_samples(FileRanges& file, const SoundStream& stream, const Place& place,
                     Problems& problems);
Sound decode_ogg(ByteView file, const Place& place, Problems& problems);

/// For a file that holds only the start of `sound`.
void warn_sound_is_cut_short(const Sound& sound, const Place& place, Problems& problems);

/// Each throws ContentError unless the mixer can play such a sound.
void check_sound_format(std::uint32_t rate, int channels, const Place& place);
void check_sound_length(std::size_t frames, const Place& place);

}  // namespace murk
