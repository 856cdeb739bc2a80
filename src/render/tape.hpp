// What a worn VHS tape does to the picture before it is sent down the cable.
#pragma once

#include <cstdint>
#include <vector>

#include "asset/settings.hpp"

namespace murk {

inline constexpr int tape_noise_length = 4096, tape_snow_lift = 150;

/// A line is fetched from `shift` eighths of a pixel to the right, with its end pixels repeated.
/// Then, with n the pixel's `tape_noise`, this is added to each 8-bit channel:
///
///     ((n & 255) * grain >> 8) - (grain >> 1) + (n >> 8 < snow ? tape_snow_lift : 0)
struct TapeLine {
    std::int32_t shift = 0;
    std::int32_t grain = 0;  // 0..255
    std::int32_t snow = 0;   // the 256ths of the line that are white dashes
    std::int32_t start = 0;  // where in the noise its first pixel is
};

/// The low byte differs from one place to the next, and the high byte every eighth place.
/// tape.frag.glsl has a copy.
constexpr std::uint16_t tape_noise(std::uint32_t place) {
    const auto hash = [](std::uint32_t value) {
        value *= 0x9e3779b1;
        return (value ^ value >> 15) * 0x85ebca6b >> 24;
    };
    place %= tape_noise_length;
    return static_cast<std::uint16_t>(hash(place) | hash(place / 8 + tape_noise_length) << 8);
}

struct TapePlan {
    std::vector<TapeLine> lines;  // from the top; none when `look.vhs` is 0
    int grain_bits = 0;           // A grain is 1 << this pixels each way.

    /// `ticks` are sixtieths of a second.
    void plan(const LookSettings& look, double ticks);
};

}  // namespace murk
