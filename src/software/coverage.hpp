// Finds which pixels a triangle covers, by the console's fill rule, and is not hidden in.
#pragma once

#include <span>

#include "software/framebuffer.hpp"
#include "software/vertex_stage.hpp"

namespace murk::software {

/// Eight pixels of a row. The first is inside the triangle, though it may be hidden.
struct Block {
    Words mask;
    float x, y;  // from the triangle's first corner
    int at;      // in the framebuffer
    int phase;   // of the dither
};

/// Four values that vary linearly across the screen, measured from a triangle's first corner.
struct Gradient {
    Floats origin, across, down;

    [[nodiscard]] Floats at(const Block& block) const {
        return origin + down * block.y + across * block.x;
    }
};

/// A triangle on the screen.
class Shape {
public:
    const ScreenVertex &a, &b, &c;

    Shape(const ScreenVertex& first, const ScreenVertex& second, const ScreenVertex& third)
        : a(first), b(second), c(third), to_b_(b.place - a.place), to_c_(c.place - a.place) {
        // Doubles hold the products exactly, so a sliver keeps its sign.
        area_ = double{to_b_[0]} * to_c_[1] - double{to_c_[0]} * to_b_[1];
        per_area_ = 1 / static_cast<float>(area_);
    }

    /// Twice the area; negative from the front.
    [[nodiscard]] double area() const { return area_; }

    [[nodiscard]] Gradient gradient(Floats at_a, Floats at_b, Floats at_c) const {
        const Floats by_b = (at_b - at_a) * per_area_, by_c = (at_c - at_a) * per_area_;
        return {at_a, by_b * lane<1>(to_c_) - by_c * lane<1>(to_b_),
                by_c * lane<0>(to_b_) - by_b * lane<0>(to_c_)};
    }

private:
    Floats to_b_, to_c_;
    double area_;
    float per_area_;
};

/// A triangle's nearness at each pixel of a block.
class DepthPlane {
public:
    DepthPlane(const Shape& shape, bool decal) {
        const Gradient place = shape.gradient(shape.a.place, shape.b.place, shape.c.place);
        origin_ = place.origin[2];
        across_ = place.across[2];
        down_ = place.down[2];
        if (decal) {
            origin_ += decal_pixels * std::max(std::abs(across_), std::abs(down_)) +
                       decal_steps / (1 << 23);
        }
        first_ = four_steps * across_;
        second_ = (four_steps + 4) * across_;
    }

    [[nodiscard]] std::array<Floats, 2> at(float x, float y) const {
        const float start = origin_ + down_ * y + across_ * x;
        return {start + first_, start + second_};
    }

private:
    float origin_, across_, down_;
    Floats first_, second_;
};

class Coverage {
public:
    /// The result lasts until the next call. The triangle must have an area.
    std::span<const Block> find(const Shape& shape, const DepthPlane& depth, Framebuffer& target);
    /// Call before `find`, for any new size of target.
    void fit(const Framebuffer& target) { blocks_.resize(target.nearness.size() / 8 + 1); }

private:
    std::vector<Block> blocks_;
};

}  // namespace murk::software
