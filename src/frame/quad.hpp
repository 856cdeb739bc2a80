#pragma once

#include "asset/material.hpp"
#include "core/colour.hpp"

namespace murk {

/// The interface is laid out on this grid, y down, whatever the picture's resolution.
inline constexpr IVec2 interface_size{320, 240};

struct Rect {
    int x = 0, y = 0, width = 0, height = 0;

    [[nodiscard]] bool contains(IVec2 point) const {
        return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
    }
    bool operator==(const Rect&) const = default;
};

inline constexpr Rect whole_interface{0, 0, interface_size.x, interface_size.y};

/// A piece of the interface. Like the console's sprites it is never dithered, snapped or warped.
struct Quad {
    Rect place;
    Rgba8 colour;          // 128 is neutral with a texture
    Ref<Texture> texture;  // none for a plain fill
    Rect source;           // in texels; repeats past the texture's edge
    Blend blend = Blend::Opaque;
};

}  // namespace murk
