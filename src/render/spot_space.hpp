#pragma once

#include "core/simd.hpp"
#include "frame/frame.hpp"

namespace murk {

/// Places points as a spot sees them: x and y run from -z to z across its cone, and z is metres
/// along its axis.
class SpotSpace {
public:
    /// Flags of a point. The lowest six say which sides of the spot's pyramid it is outside.
    static constexpr int outside_any = 63, too_near = 32;

    struct Points {
        simd::Floats x, y, z;
        simd::Ints flags;
    };

    explicit SpotSpace(const SpotLight& spot)
        : origin_(spot.place.position), range_(spot.range), scale_(scale_of(spot)) {
        const Mat3 axes = glm::mat3_cast(spot.place.rotation);
        axes_ = {axes[0] * scale_, axes[1] * scale_, -axes[2]};
    }

    /// One over the tangent of half the cone.
    static float scale_of(const SpotLight& spot) {
        const float cosine = std::clamp(spot.outer_cosine, 0.1f, 0.99999f);
        return cosine / std::sqrt(1 - cosine * cosine);
    }
    [[nodiscard]] float scale() const { return scale_; }

    /// Each lane holds one vertex. What is less than `near` metres along the axis is too near.
    [[nodiscard]] Points place(const std::array<const Vertex*, 4>& vertices, float near) const {
        using namespace simd;
        const auto& [a, b, c, d] = vertices;
        const std::array position =
            transpose(load<Floats>(a), load<Floats>(b), load<Floats>(c), load<Floats>(d));
        const Floats east = position[0] - origin_.x, rise = position[1] - origin_.y,
                     south = position[2] - origin_.z;
        const auto along = [&](int i) {
            return east * axes_[i].x + rise * axes_[i].y + south * axes_[i].z;
        };
        const Floats x = along(0), y = along(1), z = along(2);
        return {x, y, z,
                ((x > z) & 1) | ((y > z) & 2) | ((x < -z) & 4) | ((y < -z) & 8) |
                    ((z > range_) & 16) | ((z < near) & too_near)};
    }

private:
    Vec3 origin_;
    float range_;
    float scale_;
    std::array<Vec3, 3> axes_;
};

}  // namespace murk
