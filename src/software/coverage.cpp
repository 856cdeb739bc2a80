#include "software/coverage.hpp"

#include "software/pixels.hpp"

namespace murk::software {
namespace {

/// Walks down an edge in 32.32 fixed point. Both triangles on an edge walk it in the same way, so
/// they leave no gap and do not overlap.
class Edge {
public:
    Edge(const ScreenVertex& top, const ScreenVertex& bottom) {
        constexpr double one = 4294967296.0;
        // Rounding must not carry a sample that is exactly on the edge past it. Any other sample is
        // much further from the edge than this.
        constexpr std::int64_t slack = 1 << 12;
        const double x = top.place[0], y = top.place[1];
        const double slope = (bottom.place[0] - x) / std::max(bottom.place[1] - y, 1.0 / 256);
        // The limits matter only to an edge that meets no row of the picture.
        constexpr double limit = 1 << 29;
        x_ = static_cast<std::int64_t>(std::clamp(x + (top.row - y) * slope, -limit, limit) * one) +
             (std::int64_t{1} << 32) - slack;
        step_ = static_cast<std::int64_t>(std::clamp(slope, -limit, limit) * one);
    }

    /// The first pixel that is not left of the edge in this row. It then moves to the next.
    int next() {
        const auto pixel = static_cast<int>(x_ >> 32);
        x_ += step_;
        return pixel;
    }

private:
    std::int64_t x_, step_;
};

}  // namespace

std::span<const Block> Coverage::find(const Shape& shape, const DepthPlane& depth,
                                      Framebuffer& target) {
    // Ranked with no branch, since none could be predicted.
    const float ya = shape.a.place[1], yb = shape.b.place[1], yc = shape.c.place[1];
    const int b_above_a = yb < ya, c_above_a = yc < ya, c_above_b = yc < yb;
    std::array<const ScreenVertex*, 3> sorted{};
    sorted[b_above_a + c_above_a] = &shape.a;
    sorted[1 - b_above_a + c_above_b] = &shape.b;
    sorted[2 - c_above_a - c_above_b] = &shape.c;
    const ScreenVertex &top = *sorted[0], &middle = *sorted[1], &bottom = *sorted[2];
    const bool middle_is_right = (shape.area() > 0) != ((b_above_a ^ c_above_a ^ c_above_b) != 0);

    const Planes planes{target};
    const int width = target.size.x, stride = target.stride;
    const float origin_x = shape.a.place[0];
    Edge whole{top, bottom}, part{top, middle};
    const Edge lower{middle, bottom};
    Block* next = blocks_.data();
    for (int y = top.row; y < bottom.row; ++y) {
        if (y == middle.row) part = lower;
        const int one = whole.next(), other = part.next();
        int x = std::clamp(middle_is_right ? one : other, 0, width);
        const int end = std::clamp(middle_is_right ? other : one, 0, width);
        const float down = static_cast<float>(y) - ya;
        const int phase = dither_phase(x, y);
        // An empty row gets a block too, which is cheaper than asking.
        do {
            const float across = static_cast<float>(x) - origin_x;
            const auto [first, second] = depth.at(across, down);
            const int at = y * stride + x;
            const Words mask = first_lanes(end - x) & planes.passes(at, first, second);
            *next = {mask, across, down, at, phase};
            next += any(mask) ? 1 : 0;
            x += 8;
        } while (x < end);
    }
    return {blocks_.data(), next};
}

}  // namespace murk::software
