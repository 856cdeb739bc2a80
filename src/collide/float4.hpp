// Four floats at a time, by the vector extension of GCC and Clang: SSE2, NEON or plain code.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "core/math.hpp"

namespace murk {

using Float4 = float __attribute__((vector_size(16)));
using Int4 = std::int32_t __attribute__((vector_size(16)));

/// Four points, as their four x, four y and four z.
using Points4 = std::array<Float4, 3>;

inline Float4 splat(float value) {
    return Float4{value, value, value, value};
}

inline Float4 min4(Float4 a, Float4 b) {
    return a < b ? a : b;
}

inline Float4 max4(Float4 a, Float4 b) {
    return a > b ? a : b;
}

/// One bit for each lane in which a comparison held.
inline unsigned lanes_of(Int4 comparison) {
#if defined(__SSE2__)
    return static_cast<unsigned>(__builtin_ia32_movmskps(std::bit_cast<Float4>(comparison)));
#else
    const Int4 bits = comparison & Int4{1, 2, 4, 8};
    return static_cast<unsigned>(bits[0] | bits[1] | bits[2] | bits[3]);
#endif
}

/// Clears the lowest set bit of `lanes` and returns its number.
inline int take_lane(unsigned& lanes) {
    const int lane = std::countr_zero(lanes);
    lanes &= lanes - 1;
    return lane;
}

inline Vec3 point_in(const Points4& points, int lane) {
    return {points[0][lane], points[1][lane], points[2][lane]};
}

inline void set_point(Points4& points, int lane, Vec3 point) {
    for (int axis = 0; axis < 3; ++axis) points[axis][lane] = point[axis];
}

}  // namespace murk
