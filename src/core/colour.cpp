#include "core/colour.hpp"

#include "core/format.hpp"

#include <charconv>

namespace murk {

float srgb_encode(float linear) {
    return linear <= 0.0031308f ? linear * 12.92f
                                : 1.055f * portable::pow(linear, 1 / 2.4f) - 0.055f;
}

float srgb_decode(float encoded) {
    return encoded <= 0.04045f ? encoded / 12.92f
                               : portable::pow((encoded + 0.055f) / 1.055f, 2.4f);
}

Vec3 srgb_encode(Vec3 linear) {
    return {srgb_encode(linear.r), srgb_encode(linear.g), srgb_encode(linear.b)};
}

Vec3 srgb_decode(Vec3 encoded) {
    return {srgb_decode(encoded.r), srgb_decode(encoded.g), srgb_decode(encoded.b)};
}

std::optional<Rgba8> parse_colour(std::string_view text) {
    if (text.starts_with('#')) text.remove_prefix(1);
    unsigned value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, 16);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    if (text.size() == 6) return to_rgba8({value >> 16, (value >> 8) & 255, value & 255});
    if (text.size() == 3) return to_rgba8(Vec3{value >> 8, (value >> 4) & 15, value & 15} * 17.0f);
    return std::nullopt;
}

std::string colour_text(Rgba8 colour) {
    return format_text("#{:02x}{:02x}{:02x}", colour.r, colour.g, colour.b);
}

}  // namespace murk
