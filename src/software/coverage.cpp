#include "software/coverage.hpp"

namespace murk::software {
namespace {

/// Both triangles on an edge work it out in the same way, so they leave no gap and do not overlap.
/// Dividing last makes it exact where it passes through a sample.
class Edge {
public:
    Edge(Floats top, Floats bottom, Floats width)
        : start_(width - lane<0>(top)),
          top_(lane<1>(top)),
          across_(lane<0>(bottom - top)),
          down_(lane<1>(bottom - top)) {}

    /// How far it is from the picture's right side. Cutting off the fraction of that gives the
    /// first pixel that is not left of the edge.
    [[nodiscard]] Floats at(Floats rows) const { return start_ - (rows - top_) * across_ / down_; }

private:
    Floats start_, top_, across_, down_;
};

}  // namespace

/// It takes four rows at a time. Most triangles are a few pixels wide, so what counts is to have
/// few branches.
Block* find_blocks(const Shape& shape, const DepthPlane& depth, Framebuffer& target, int triangle,
                   Block* blocks) {
    Floats top = shape.a.place, middle = shape.b.place, bottom = shape.c.place;
    const auto order = [](Floats& upper, Floats& lower) {
        const Ints swapped = (as<Ints>(upper) ^ as<Ints>(lower)) & lane<1>(lower < upper);
        upper = as<Floats>(as<Ints>(upper) ^ swapped);
        lower = as<Floats>(as<Ints>(lower) ^ swapped);
    };
    order(top, middle);
    order(middle, bottom);
    order(top, middle);

    const Planes planes{target};
    const int stride = target.stride, end_row = std::max({shape.a.row, shape.b.row, shape.c.row});
    const Ints columns = Ints{} + target.size.x;
    const Floats width = to_floats(columns);
    const Edge whole{top, bottom, width}, upper{top, middle, width}, lower{middle, bottom, width};
    for (int y = std::min({shape.a.row, shape.b.row, shape.c.row}); y < end_row; y += 4) {
        const Ints rows = Ints{0, 1, 2, 3} + y;
        const Floats down = to_floats(rows);
        const Floats one = whole.at(down);
        const Floats other = select(down < lane<1>(middle), upper.at(down), lower.at(down));
        const Ints left = truncate(clamp(max(one, other), Floats{}, width));
        Ints count = (left - truncate(clamp(min(one, other), Floats{}, width))) & (rows < end_row);
        Ints x = columns - left;
        do {
            const Floats start = depth.nearness.at(to_floats(x) - lane<0>(depth.corner),
                                                   down - lane<1>(depth.corner));
            // Both halves of a lane hold the count, as 16 bits.
            const Words counts =
                clamp(as<Words>((count & 0xffff) | count << 16), Words{}, words(8));
            const Ints place = x | rows << 16, rest = (as<Ints>(counts) & 0xffff) | triangle << 16;
            const std::array found{__builtin_shufflevector(place, rest, 0, 4, 1, 5),
                                   __builtin_shufflevector(place, rest, 2, 6, 3, 7)};
            const auto test = [&]<int row>() {
                const Words mask =
                    first_lanes(as<Words>(lane<row>(as<Ints>(counts)))) &
                    planes.passes((y + row) * stride + x[row], lane<row>(start) + depth.first,
                                  lane<row>(start) + depth.second);
                __builtin_prefetch(planes.nearness + (y + row + 4) * stride + x[row]);
                store(blocks, as<Longs>(found[row / 2])[row % 2]);
                blocks += any(mask) ? 1 : 0;
            };
            test.operator()<0>();
            test.operator()<1>();
            test.operator()<2>();
            test.operator()<3>();
            x += 8;
            count -= 8;
        } while (any(count > 0));
    }
    return blocks;
}

}  // namespace murk::software
