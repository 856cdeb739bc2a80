// Finds which pixels a triangle covers, by the console's fill rule, and is not hidden in.
#pragma once

#include "software/framebuffer.hpp"
#include "software/vertex_stage.hpp"

namespace murk::software {

/// Up to eight pixels of a row, all inside one triangle.
struct Block {
    std::uint16_t x, y;
    std::uint16_t count;
    std::uint16_t triangle;  // a number of the caller's choosing
};

/// Four values that vary linearly across the screen, measured from a triangle's first corner.
struct Gradient {
    Floats origin, across, down;

    [[nodiscard]] Floats at(Floats x, Floats y) const { return origin + down * y + across * x; }
};

/// A triangle on the screen.
class Shape {
public:
    const ScreenVertex &a, &b, &c;

    Shape(const ScreenVertex& first, const ScreenVertex& second, const ScreenVertex& third)
        : a(first),
          b(second),
          c(third),
          to_b_(b.place - a.place),
          to_c_(c.place - a.place),
          // Doubles hold the products exactly, so a sliver keeps its sign.
          area_(static_cast<float>(double{to_b_[0]} * to_c_[1] - double{to_c_[0]} * to_b_[1])),
          per_area_(1 / area_) {}

    /// Twice the area; negative from the front.
    [[nodiscard]] float area() const { return area_; }

    [[nodiscard]] Gradient gradient(Floats at_a, Floats at_b, Floats at_c) const {
        const Floats by_b = at_b - at_a, by_c = at_c - at_a;
        return {at_a, (by_b * lane<1>(to_c_) - by_c * lane<1>(to_b_)) * per_area_,
                (by_c * lane<0>(to_b_) - by_b * lane<0>(to_c_)) * per_area_};
    }

private:
    Floats to_b_, to_c_;
    float area_, per_area_;
};

/// A triangle's nearness at each pixel.
struct DepthPlane {
    Floats corner;         // where the gradients are measured from
    Gradient nearness;     // the same in every lane
    Floats first, second;  // from a block's first pixel to each of its eight

    DepthPlane() = default;
    DepthPlane(const Shape& shape, bool decal) : corner(shape.a.place) {
        const Gradient place = shape.gradient(shape.a.place, shape.b.place, shape.c.place);
        nearness = {lane<2>(place.origin), lane<2>(place.across), lane<2>(place.down)};
        if (decal) {
            nearness.origin += decal_pixels * max(abs(nearness.across), abs(nearness.down)) +
                               decal_steps / (1 << 23);
        }
        first = four_steps * nearness.across;
        second = (four_steps + 4) * nearness.across;
    }
};

/// Writes the blocks in which some pixel passes the depth test, and returns their end. There must
/// be room for one for every eight values in a plane of the target.
Block* find_blocks(const Shape& shape, const DepthPlane& depth, Framebuffer& target, int triangle,
                   Block* blocks);

}  // namespace murk::software
