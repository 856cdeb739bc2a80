// The console's pixel arithmetic on the CPU, for the shaders to be held against.
#pragma once

#include <algorithm>

#include "asset/material.hpp"

namespace murk::test::reference {

inline int modulate(int texel5, int colour8) {
    return (texel5 * colour8) >> 4;
}

inline int dither(int colour8, int x, int y) {
    constexpr int offsets[4][4] = {{-4, 0, -3, 1}, {2, -2, 3, -1}, {-3, 1, -4, 0}, {3, -1, 2, -2}};
    return std::clamp(colour8 + offsets[y & 3][x & 3], 0, 255) >> 3;
}

inline int blend(Blend mode, int back5, int front5) {
    switch (mode) {
        case Blend::Average: return (back5 + front5) >> 1;
        case Blend::Add: return std::min(31, back5 + front5);
        case Blend::Subtract: return std::max(0, back5 - front5);
        case Blend::Quarter: return std::min(31, back5 + (front5 >> 2));
        default: return front5;
    }
}

inline int expand(int colour5) {
    return colour5 << 3 | colour5 >> 2;
}

/// Whether the console draws pixel `p` of a triangle with corners on whole pixels: it samples at
/// the point itself, and keeps top and left edges.
inline bool covers(IVec2 a, IVec2 b, IVec2 c, IVec2 p) {
    const auto side = [](IVec2 from, IVec2 to, IVec2 point) {
        return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
    };
    if (side(a, b, c) < 0) std::swap(b, c);
    const auto inside = [&](IVec2 from, IVec2 to) {
        const bool top_or_left = to.y < from.y || (to.y == from.y && to.x > from.x);
        return side(from, to, p) > 0 || (side(from, to, p) == 0 && top_or_left);
    };
    return inside(a, b) && inside(b, c) && inside(c, a);
}

}  // namespace murk::test::reference
