#pragma once

#include <algorithm>
#include <vector>

#include "software/simd.hpp"

namespace murk::software {

/// Eight pixels side by side, as 0..255. At 15 bits the low three bits of each are zero.
struct Colours {
    Words r{}, g{}, b{};
};

inline Colours colours(int r, int g, int b) {
    return {words(r), words(g), words(b)};
}

/// Depth is kept as nearness, which is 1 - z / w: 2 at the near plane and 0 at the far one. A float
/// has its finest steps about 0, where distance needs them.
inline constexpr float nothing_drawn = -1;

/// Rows have room after their ends, so that eight pixels can be read or written from any pixel.
/// Eight spare rows let the rasteriser look ahead.
struct Framebuffer {
    IVec2 size;
    int stride = 0;
    std::vector<std::uint16_t> red_green;
    std::vector<std::uint16_t> blue;
    std::vector<float> nearness;

    void resize(IVec2 pixels) {
        size = pixels;
        stride = (size.x + 15) / 8 * 8;
        const std::size_t count = static_cast<std::size_t>(stride) * (size.y + 8);
        red_green.resize(count);
        blue.resize(count);
        nearness.resize(count);
    }

    [[nodiscard]] int index(int x, int y) const { return y * stride + x; }
};

/// Holds a framebuffer's addresses where the compiler can see that no store changes them.
struct Planes {
    std::uint16_t* red_green;
    std::uint16_t* blue;
    float* nearness;

    explicit Planes(Framebuffer& target)
        : red_green(target.red_green.data()),
          blue(target.blue.data()),
          nearness(target.nearness.data()) {}

    [[nodiscard]] Colours read(int at) const {
        const auto both = load<Words>(red_green + at);
        return {both & 255, both >> 8, load<Words>(blue + at)};
    }
    void write(int at, const Colours& colour) const {
        store(red_green + at, colour.r | colour.g << 8);
        store(blue + at, colour.b);
    }
    void write(int at, const Colours& colour, Words mask) const {
        // Both are read first: the planes lie alike in their pages, so a read after the other's
        // write would be taken to depend on it.
        const auto old_red_green = load<Words>(red_green + at), old_blue = load<Words>(blue + at);
        store(red_green + at, select(mask, colour.r | colour.g << 8, old_red_green));
        store(blue + at, select(mask, colour.b, old_blue));
    }
    void write_nearness(int at, Floats first, Floats second, Words mask) const {
        float* to = nearness + at;
        store(to, select(interleave<0>(mask, mask), first, load<Floats>(to)));
        store(to + 4, select(interleave<1>(mask, mask), second, load<Floats>(to + 4)));
    }
    void prefetch_colour(int at) const {
        __builtin_prefetch(red_green + at + 4);
        __builtin_prefetch(blue + at + 4);
    }
    /// A mask of the pixels where these are at least as near as what is there.
    [[nodiscard]] Words passes(int at, Floats first, Floats second) const {
        return narrow(first >= load<Floats>(nearness + at),
                      second >= load<Floats>(nearness + at + 4));
    }
};

}  // namespace murk::software
