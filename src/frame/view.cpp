#include "frame/view.hpp"

#include <algorithm>

namespace murk {

Mat4 perspective(float fov, float near) {
    const float focal = 1 / portable::tan(glm::radians(fov) / 2);
    Mat4 matrix{0};
    matrix[0][0] = focal / picture_aspect;
    matrix[1][1] = focal;
    matrix[2][2] = -1;
    matrix[2][3] = -1;
    matrix[3][2] = -2 * near;
    return matrix;
}

View widened(View view, Aspect aspect) {
    for (int column = 0; column < 4; ++column)
        view.projection[column].x *= standard_columns / static_cast<float>(columns_of(aspect));
    return view;
}

Frustum::Frustum(const View& view, float depth) : eye_(view.eye.position) {
    const Mat4 rows = glm::transpose(view.offset_to_clip());
    // Snapping can bring a vertex from just outside the picture onto its edge.
    const Vec4 edge = rows[3] * 1.02f;
    planes_ = {edge + rows[0], edge - rows[0],    edge + rows[1],
               edge - rows[1], rows[3] + rows[2], Vec4{-view.forward(), depth}};
}

bool Frustum::touches(const Aabb& box) const {
    if (included_.overlaps(box)) return true;
    const Vec3 centre = box.centre() - eye_;
    const Vec3 half = box.size() * 0.5f;
    return std::ranges::all_of(planes_, [&](Vec4 plane) {
        const Vec3 normal{plane};
        return glm::dot(normal, centre) + glm::dot(glm::abs(normal), half) + plane.w >= 0;
    });
}

Rect picture_area(IVec2 window, int lines, Scaling scaling, Aspect aspect) {
    const int columns = columns_of(aspect), rows = interface_size.y;
    int height = std::max(std::min(window.y, window.x * rows / columns), 1);
    if (scaling == Scaling::Integer && height >= lines) height -= height % lines;
    // A wide picture is stretched to a true 16:9, by 1 part in 640, unless it can be equal blocks.
    const bool stretches = aspect == Aspect::Wide && height % lines != 0;
    const int wanted = stretches ? (height * 16 + 4) / 9 : (height * columns + rows / 3) / rows;
    const int width = std::min(wanted, std::max(window.x, 1));
    return {(window.x - width) / 2, (window.y - height) / 2, width, height};
}

}  // namespace murk
