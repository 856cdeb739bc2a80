// Finds the part of a WAV, FLAC or MP3 file that its decoder should see. The decoders know nothing
// of tags, of the silence that MP3 encoders add, or of the slips that writers of WAV files make.
#pragma once

#include <optional>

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

}  // namespace murk
