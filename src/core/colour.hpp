#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/math.hpp"

namespace murk {

/// Gamma-encoded, as on screen.
struct Rgba8 {
    std::uint8_t r = 0, g = 0, b = 0, a = 255;

    bool operator==(const Rgba8&) const = default;
};

/// Channels as 0..255.
inline Vec3 to_vec3(Rgba8 colour) {
    return {colour.r, colour.g, colour.b};
}

/// Rounds and clamps channels given as 0..255.
inline Rgba8 to_rgba8(Vec3 channels) {
    const auto round = [](float v) {
        return static_cast<std::uint8_t>(v > 0 ? (v < 255 ? v + 0.5f : 255) : 0);
    };
    return {round(channels.r), round(channels.g), round(channels.b)};
}

/// The sRGB curve and its inverse, on 0..1. Both carry on smoothly above 1.
float srgb_encode(float linear);
float srgb_decode(float encoded);
Vec3 srgb_encode(Vec3 linear);
Vec3 srgb_decode(Vec3 encoded);

/// Reads `#rrggbb` or `#rgb`; the `#` may be left out.
std::optional<Rgba8> parse_colour(std::string_view text);
/// Returns `#rrggbb`.
std::string colour_text(Rgba8 colour);

}  // namespace murk
