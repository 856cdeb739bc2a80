// The picture is stored in strips of four rows, column by column. One vector of floats is then a
// column, and one of words is a block, which is two columns. Most triangles are a few pixels
// across, and fill far more of such a block than of eight pixels in a row.
#pragma once

#include <algorithm>
#include <vector>

#include "core/simd.hpp"

namespace murk::software {

using namespace simd;

inline constexpr int strip_rows = 4, block_columns = 2, block_pixels = strip_rows * block_columns;

/// A block's pixels, as 0..255. At 15 bits the low three bits of each are zero.
struct Colours {
    Words r{}, g{}, b{};
};

inline Colours colours(int r, int g, int b) {
    return {words(r), words(g), words(b)};
}

/// Depth is kept as nearness, which is 1 - z / w: 2 at the near plane and 0 at the far one. A float
/// has its finest steps about 0, where distance needs them.
inline constexpr float nothing_drawn = -1;

/// Inner views change the picture's size within a frame, and filling a buffer again would be slow.
template <class T>
void grow(std::vector<T>& buffer, int count) {
    if (std::ssize(buffer) < count) buffer.resize(count);
}

/// The rows and columns are each padded to a multiple of four.
struct Framebuffer {
    IVec2 size;
    int columns = 0;
    std::vector<std::uint16_t> red_green;
    std::vector<std::uint16_t> blue;
    std::vector<float> nearness;

    void resize(IVec2 pixels) {
        size = pixels;
        columns = (size.x + 3) / 4 * 4;
        grow(red_green, value_count());
        grow(blue, value_count());
        grow(nearness, value_count());
    }

    [[nodiscard]] int strip_count() const { return (size.y + strip_rows - 1) / strip_rows; }
    [[nodiscard]] int value_count() const { return index(0, strip_count() * strip_rows); }
    [[nodiscard]] int index(int x, int y) const { return (y & ~3) * columns + x * 4 + (y & 3); }
};

/// Holds a framebuffer's addresses where the compiler can see that no store changes them. Each `at`
/// is the index of a block's first pixel.
struct Planes {
    std::uint16_t* red_green;
    std::uint16_t* blue;
    float* nearness;

    explicit Planes(Framebuffer& target)
        : red_green(target.red_green.data()),
          blue(target.blue.data()),
          nearness(target.nearness.data()) {}

    [[nodiscard]] Colours read(std::ptrdiff_t at) const {
        const auto both = load<Words>(red_green + at);
        return {both & 255, both >> 8, load<Words>(blue + at)};
    }
    void write(std::ptrdiff_t at, const Colours& colour) const {
        store(red_green + at, colour.r | colour.g << 8);
        store(blue + at, colour.b);
    }
    void write(std::ptrdiff_t at, const Colours& colour, Words mask) const {
        // Both are read first: the planes lie alike in their pages, so a read after the other's
        // write would be taken to depend on it.
        const auto old_red_green = load<Words>(red_green + at), old_blue = load<Words>(blue + at);
        store(red_green + at, select(mask, colour.r | colour.g << 8, old_red_green));
        store(blue + at, select(mask, colour.b, old_blue));
    }
    void write_nearness(std::ptrdiff_t at, Floats left, Floats right, Words mask) const {
        float* to = nearness + at;
        const auto old_left = load<Floats>(to), old_right = load<Floats>(to + 4);
        store(to, select(interleave<0>(mask, mask), left, old_left));
        store(to + 4, select(interleave<1>(mask, mask), right, old_right));
    }
    /// A mask of the pixels where the two columns are at least as near as what is there.
    [[nodiscard]] Words passes(std::ptrdiff_t at, Floats left, Floats right) const {
        return join_masks(left >= load<Floats>(nearness + at),
                          right >= load<Floats>(nearness + at + 4));
    }
};

/// A block's place in the picture.
struct BlockPlace {
    Floats x;     // of its left column, in every lane
    Floats rows;  // the y of each

    BlockPlace(int left, int top)
        : x(floats(static_cast<float>(left))), rows(four_steps + static_cast<float>(top)) {}
};

}  // namespace murk::software
