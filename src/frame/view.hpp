#pragma once

#include <array>

#include "asset/settings.hpp"
#include "core/math.hpp"
#include "frame/quad.hpp"

namespace murk {

inline constexpr float picture_aspect = 4.0f / 3.0f;

/// OpenGL's projection matrix, for the 4:3 picture, with no far plane. `fov` is vertical, in
/// degrees.
Mat4 perspective(float fov, float near = 0.05f);

struct View {
    Placement eye;  // looks along its -Z
    Mat4 projection = perspective(60);

    [[nodiscard]] Vec3 forward() const { return eye.rotation * Vec3{0, 0, -1}; }
    /// From an offset from the eye to clip space. Subtracting the eye first keeps full precision
    /// far from the origin.
    [[nodiscard]] Mat4 offset_to_clip() const {
        return projection * glm::mat4_cast(glm::conjugate(eye.rotation));
    }
};

/// Views are kept for 4:3. This returns one for the picture, with the same height.
View widened(View view, Aspect aspect);

/// What a view can see, out to a depth.
class Frustum {
public:
    Frustum(const View& view, float depth);

    /// Makes it touch whatever overlaps this box as well.
    void include(const Aabb& box) { included_.add(box); }

    /// True for every box that is seen, and for some that just miss a corner.
    [[nodiscard]] bool touches(const Aabb& box) const;
    [[nodiscard]] Vec3 eye() const { return eye_; }
    /// One of the four planes at the picture's edges.
    [[nodiscard]] Vec4 side(int index) const { return planes_[index]; }

private:
    Vec3 eye_;
    Aabb included_;
    std::array<Vec4, 6> planes_;  // about the eye; positive inside
};

/// Where the picture of `lines` lines goes in a window, y down. Integer scaling falls back to
/// filling when not even one times fits.
Rect picture_area(IVec2 window, int lines, Scaling scaling, Aspect aspect = Aspect::Standard);

}  // namespace murk
