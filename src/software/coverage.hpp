// Finds which pixels triangles cover, by the console's fill rule, and how near they are there.
#pragma once

#include <span>

#include "software/vertex_stage.hpp"

namespace murk::software {

/// The numbers of a triangle's three vertices.
using Corners = std::array<std::uint16_t, 3>;

/// The part of a triangle that is in one strip of the picture.
struct Strip {
    Words spans;      // for each row, the picture's width less its first x; then each row's end x
    Floats nearness;  // in the column `origin`
    float origin;
    float across;         // the change in nearness from one column to the next
    std::uint16_t inset;  // the greatest of the first half of `spans`
    std::uint16_t end;    // the greatest of the second
    std::uint16_t y;
    std::uint16_t triangle;  // its place in the list that was scanned
};

/// A block that a triangle may cover.
struct Block {
    Words mask;          // of the pixels that it covers and is not hidden in
    Floats left, right;  // its nearness in each column
    std::ptrdiff_t at;   // the index in the framebuffer
    std::uint16_t x, y;
};

/// Calls `work` with each of the strip's blocks, tested against the target's depth.
template <class Work>
void for_each_block(const Strip& strip, const Planes& planes, IVec2 width_and_columns,
                    Work&& work) {
    const int x = (width_and_columns.x - strip.inset) & -block_columns, y = strip.y;
    const auto spans = as<Longs>(strip.spans);
    const Words inset = as<Words>(Longs{spans[0], spans[0]});
    // Both are measured from each span's start, and 0x8000 is added so that one signed comparison
    // tests both ends.
    const Words shift = inset + words(0x8000 - width_and_columns.x);
    const auto length = as<Shorts>(as<Words>(Longs{spans[1], spans[1]}) + shift);
    Words along = words(x) + Words{0, 0, 0, 0, 1, 1, 1, 1} + shift;
    const Floats start = strip.nearness, across = floats(strip.across);
    Floats columns = floats(static_cast<float>(x) - strip.origin);
    const std::ptrdiff_t row = y * width_and_columns.y, end = row + strip.end * strip_rows;
    std::ptrdiff_t at = row + x * strip_rows;
    do {
        const Floats left = start + across * columns, right = left + across;
        work(Block{as<Words>(length > as<Shorts>(along)) & planes.passes(at, left, right), left,
                   right, at, static_cast<std::uint16_t>((at - row) >> 2),
                   static_cast<std::uint16_t>(y)});
        along += block_columns;
        columns += block_columns;
        at += block_pixels;
    } while (at < end);
}

/// Each step is a loop over many triangles whose branches depend only on the step before, so the
/// processor need not wait for a division to learn that it guessed one wrongly.
class Scanner {
public:
    static constexpr std::size_t most_triangles = 32;

    void begin(IVec2 picture_size);

    /// Returns the strips of each triangle in turn, leaving out those that are culled. They last
    /// until the next call.
    std::span<const Strip> scan(const ScreenVertex* vertices, std::span<const Corners> triangles,
                                const MaterialState& state);

    /// Twice the area of a triangle in the last list, which is negative from the front.
    [[nodiscard]] float area(int triangle) const { return setup_.area[triangle]; }

private:
    using Values = std::array<float, most_triangles>;

    /// The corners are sorted from the top down.
    struct Setup {
        Values top_x, top_y, middle_x, middle_y, bottom_x, bottom_y;
        Values origin, nearness;  // an x, and the nearness there in the top corner's row
        Values across, down;      // its change for a pixel each way
        Values area;
        std::array<int, most_triangles> first_row, end_row;
    };

    /// Sets up the four from `first`, and returns a bit for each that may cover a pixel.
    unsigned set_up(const ScreenVertex* vertices, std::span<const Corners> triangles,
                    std::size_t first, const MaterialState& state);
    Strip* add_strips(int triangle, Strip* next) const;

    IVec2 size_;
    Setup setup_{};
    std::vector<Strip> strips_;
};

}  // namespace murk::software
