// The steps from a sound file to a Sound.
#pragma once

#include <optional>

#include "asset/sound.hpp"
#include "core/problem.hpp"
#include "import/sound/file_ranges.hpp"

namespace murk {

enum class SoundCodec { Wav, Flac, Mp3 };

struct SoundStream {
    SoundCodec codec = SoundCodec::Wav;
    Bytes header;                     // stands before the file's own bytes
    std::size_t start = 0, size = 0;  // of those bytes
    std::size_t lead_in = 0;          // frames to pass over
    std::size_t frames = 0;           // after the lead-in, or 0 if only the decoder knows
    bool is_cut_short = false;
};

/// Nothing for a file of another format. Throws a ContentError.
std::optional<SoundStream> find_sound_stream(FileRanges& file, const Place& place);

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
