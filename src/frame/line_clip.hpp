#pragma once

#include "core/simd.hpp"
#include "frame/view.hpp"

namespace murk {

/// Clips many parallel lines to the four sides of a frustum.
class LineClip {
public:
    /// A point counts as inside if a cube round it, which reaches `half_side` each way, is.
    LineClip(const Frustum& frustum, Vec3 direction, float half_side) : eye_(frustum.eye()) {
        for (int i = 0; i < 4; ++i) {
            const Vec4 plane = frustum.side(i);
            const Vec3 normal{plane};
            // A line that runs along a plane crosses it very far off.
            const float slope = glm::dot(normal, direction);
            const float rate = std::abs(slope) < 1e-9f ? 1e-9f : slope;
            for (int axis = 0; axis < 3; ++axis) crossing_[axis][i] = -normal[axis] / rate;
            crossing_[3][i] = -(glm::dot(glm::abs(normal), Vec3{half_side}) + plane.w) / rate;
            enters_[i] = rate > 0 ? -1 : 0;
        }
    }

    /// Returns the least and greatest `t` at which `origin + t * direction` is inside. They are the
    /// wrong way round if it never is.
    [[nodiscard]] std::pair<float, float> operator()(Vec3 origin) const {
        using namespace simd;
        const Vec3 from = origin - eye_;
        const Floats at =
            crossing_[0] * from.x + crossing_[1] * from.y + crossing_[2] * from.z + crossing_[3];
        const Floats in = select(enters_, at, floats(-infinity));
        const Floats out = select(enters_, floats(infinity), at);
        return {max(max(in, lane<1>(in)), max(lane<2>(in), lane<3>(in)))[0],
                min(min(out, lane<1>(out)), min(lane<2>(out), lane<3>(out)))[0]};
    }

private:
    Vec3 eye_;
    std::array<simd::Floats, 4> crossing_{};  // a lane for each plane, as weights of x, y, z and 1
    simd::Ints enters_{};
};

}  // namespace murk
