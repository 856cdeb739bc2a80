// Metres, +Y up, right-handed. Yaw 0 looks along -Z and positive turns left.
#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <cmath>
#include <limits>
#include <numbers>

#include "core/portable_math.hpp"

namespace murk {

using Vec2 = glm::vec2;
using Vec3 = glm::vec3;
using Vec4 = glm::vec4;
using IVec2 = glm::ivec2;
using Mat3 = glm::mat3;
using Mat4 = glm::mat4;
using Quat = glm::quat;

inline constexpr float pi = std::numbers::pi_v<float>;
inline constexpr float infinity = std::numeric_limits<float>::infinity();
inline constexpr Vec3 up{0, 1, 0};

// These stand in for GLM's, which call the C library.
namespace portable {

/// `axis` must be 1 long.
inline Quat angle_axis(float radians, Vec3 axis) {
    return {portable::cos(radians / 2), axis * portable::sin(radians / 2)};
}

/// Turns at an even rate, by the shorter way.
inline Quat slerp(const Quat& from, const Quat& to, float fraction) {
    const float dot = glm::dot(from, to), cosine = std::abs(dot);
    const Quat goal = dot < 0 ? -to : to;
    if (cosine > 1 - std::numeric_limits<float>::epsilon())
        return from * (1 - fraction) + goal * fraction;
    const float angle = portable::acos(cosine);
    return (from * portable::sin((1 - fraction) * angle) + goal * portable::sin(fraction * angle)) /
           portable::sin(angle);
}

}  // namespace portable

inline bool is_finite(Vec3 v) {
    return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z);
}

inline float length_squared(Vec3 v) {
    return glm::dot(v, v);
}

inline float largest_of(Vec3 v) {
    return glm::max(v.x, glm::max(v.y, v.z));
}

inline Vec3 normalize_or(Vec3 v, Vec3 fallback) {
    const float squared = length_squared(v);
    return squared > 1e-24f ? v / std::sqrt(squared) : fallback;
}

inline Vec3 horizontal(Vec3 v) {
    return {v.x, 0, v.z};
}

/// Degrees, brought into -180..180.
inline float wrap_degrees(float angle) {
    return std::remainder(angle, 360.0f);
}

/// The rotation that turns -Z to the given view, in degrees. Positive pitch looks up.
inline Quat look_rotation(float yaw, float pitch = 0) {
    return portable::angle_axis(glm::radians(yaw), up) *
           portable::angle_axis(glm::radians(pitch), Vec3{1, 0, 0});
}

inline Vec3 look_direction(float yaw, float pitch = 0) {
    return look_rotation(yaw, pitch) * Vec3{0, 0, -1};
}

inline float yaw_of(Vec3 direction) {
    return glm::degrees(portable::atan2(-direction.x, -direction.z));
}

inline float pitch_of(Vec3 direction) {
    return glm::degrees(portable::atan2(direction.y, glm::length(horizontal(direction))));
}

/// A box along the axes. It starts empty and grows to hold what is added.
struct Aabb {
    Vec3 min{infinity};
    Vec3 max{-infinity};

    void add(Vec3 point) {
        min = glm::min(min, point);
        max = glm::max(max, point);
    }
    void add(const Aabb& box) {
        min = glm::min(min, box.min);
        max = glm::max(max, box.max);
    }
    [[nodiscard]] bool empty() const { return min.x > max.x; }
    [[nodiscard]] Vec3 centre() const { return (min + max) * 0.5f; }
    [[nodiscard]] Vec3 size() const { return max - min; }
    /// Bits 0, 1 and 2 of `index` choose `max` in x, y and z.
    [[nodiscard]] Vec3 corner(int index) const {
        return glm::mix(min, max, Vec3{index & 1, index >> 1 & 1, index >> 2});
    }
    [[nodiscard]] Aabb grown(Vec3 margin) const { return {min - margin, max + margin}; }
    [[nodiscard]] bool overlaps(const Aabb& box) const {
        return min.x <= box.max.x && max.x >= box.min.x && min.y <= box.max.y &&
               max.y >= box.min.y && min.z <= box.max.z && max.z >= box.min.z;
    }
    [[nodiscard]] bool contains(Vec3 point) const { return overlaps({point, point}); }
    bool operator==(const Aabb&) const = default;
    /// Zero inside the box.
    [[nodiscard]] float distance(Vec3 point) const {
        return glm::length(glm::max(glm::max(min - point, point - max), Vec3{0}));
    }
};

/// Counter-clockwise seen from the front.
struct Triangle {
    Vec3 a, b, c;

    /// Along the normal, with twice the area as its length.
    [[nodiscard]] Vec3 cross() const { return glm::cross(b - a, c - a); }
    [[nodiscard]] Vec3 centre() const { return (a + b + c) / 3.0f; }
    [[nodiscard]] Aabb bounds() const {
        return {glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c))};
    }
};

/// A rotation about the origin followed by a move.
struct Placement {
    Vec3 position;
    Quat rotation{1, 0, 0, 0};

    [[nodiscard]] Vec3 to_world(Vec3 local) const { return position + rotation * local; }
    [[nodiscard]] Vec3 to_local(Vec3 world) const {
        return glm::conjugate(rotation) * (world - position);
    }
    [[nodiscard]] Mat4 matrix() const {
        Mat4 result = glm::mat4_cast(rotation);
        result[3] = Vec4{position, 1};
        return result;
    }
    bool operator==(const Placement&) const = default;
};

inline Placement mix(const Placement& from, const Placement& to, float fraction) {
    return {from.position + (to.position - from.position) * fraction,
            portable::slerp(from.rotation, to.rotation, fraction)};
}

inline Vec3 transform_point(const Mat4& matrix, Vec3 point) {
    return Vec3{matrix * Vec4{point, 1}};
}

/// The box that holds `box` after `matrix` has moved it.
inline Aabb transform_box(const Mat4& matrix, const Aabb& box) {
    if (box.empty()) return box;
    const Vec3 half = box.size() * 0.5f;
    const Vec3 reach = glm::abs(Vec3{matrix[0]}) * half.x + glm::abs(Vec3{matrix[1]}) * half.y +
                       glm::abs(Vec3{matrix[2]}) * half.z;
    const Vec3 centre = transform_point(matrix, box.centre());
    return {centre - reach, centre + reach};
}

}  // namespace murk
