#pragma once

#include "core/bytes.hpp"

namespace murk {

inline constexpr int highest_sample_rate = 768'000;

/// Holds either `samples` or `vorbis`.
struct Sound {
    int rate = 0;                       // frames a second
    int channels = 0;                   // 1 or 2
    std::uint32_t frames = 0;           // a frame is one sample of each channel
    std::vector<std::int16_t> samples;  // left, right, left...
    Bytes vorbis;                       // a whole Ogg file, decoded as it plays

    [[nodiscard]] float seconds() const { return float(frames) / float(rate); }
};

void validate(const Sound& sound);

}  // namespace murk
