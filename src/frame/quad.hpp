#pragma once

#include "asset/material.hpp"
#include "asset/settings.hpp"
#include "core/colour.hpp"

namespace murk {

/// The interface is laid out on this grid, y down, whatever the picture's resolution. A wide
/// picture has it in the middle, with a margin on each side.
inline constexpr IVec2 interface_size{320, 240};

struct Rect {
    int x = 0, y = 0, width = 0, height = 0;

    [[nodiscard]] bool contains(IVec2 point) const {
        return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
    }
    bool operator==(const Rect&) const = default;
};

constexpr int interface_margin(Aspect aspect) {
    return (columns_of(aspect) - interface_size.x) / 2;
}

inline constexpr Rect whole_interface{0, 0, interface_size.x, interface_size.y};

/// A piece of the interface. Like the console's sprites it is never dithered, snapped or warped.
struct Quad {
    Rect place;
    Rgba8 colour;          // 128 is neutral with a texture
    Ref<Texture> texture;  // none for a plain fill
    Rect source;           // in texels; repeats past the texture's edge
    Blend blend = Blend::Opaque;

    /// Returns its place on a grid that includes the margins. A plain fill from one side of the
    /// interface to the other covers those too.
    [[nodiscard]] Rect place_with(int margin) const {
        if (!texture && place.x == 0 && place.width == interface_size.x)
            return {0, place.y, place.width + 2 * margin, place.height};
        return {place.x + margin, place.y, place.width, place.height};
    }
};

}  // namespace murk
