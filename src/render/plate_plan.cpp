#include "render/plate_plan.hpp"

#include <algorithm>

namespace murk {
namespace {

/// The pixels that a shadow can darken, top row first. Its reach is as both renderers draw it.
Rect shadow_area(const PlateShadow& shadow, const View& view, IVec2 size) {
    Aabb box{shadow.foot, shadow.foot};
    box.add(shadow.tip);
    box = box.grown({1.4f * shadow.radius, 0.7f, 1.4f * shadow.radius});
    if (shadow.volume)
        box = {shadow.foot + shadow.volume->bounds.min, shadow.foot + shadow.volume->bounds.max};
    const Mat4 offset_to_clip = view.offset_to_clip();
    Vec2 least{1}, most{0};
    for (int i = 0; i < 8; ++i) {
        const Vec4 clip = offset_to_clip * Vec4{box.corner(i) - view.eye.position, 1};
        if (!(clip.w > 1e-3f)) return {0, 0, size.x, size.y};
        const Vec2 place = glm::clamp(Vec2{clip.x, -clip.y} / clip.w * 0.5f + 0.5f, 0.0f, 1.0f);
        least = glm::min(least, place);
        most = glm::max(most, place);
    }
    const IVec2 first{least * Vec2{size}}, end{glm::ceil(most * Vec2{size})};
    return {first.x, first.y, end.x - first.x, end.y - first.y};
}

}  // namespace

PlateLens::PlateLens(const View& view) {
    // Undoes the projection, which may be shifted, skewed or orthographic.
    const Mat4& lens = view.projection;
    const Mat3 unproject =
        glm::mat3_cast(view.eye.rotation) *
        glm::inverse(Mat3{Vec3{Vec2{lens[0]}, 0}, Vec3{Vec2{lens[1]}, 0}, Vec3{0, 0, 1}});
    ray_start =
        unproject * Mat3{Vec3{lens[3][3], 0, 0}, Vec3{0, lens[3][3], 0}, Vec3{-Vec2{lens[3]}, 0}};
    ray_step =
        unproject * Mat3{Vec3{-lens[2][3], 0, 0}, Vec3{0, -lens[2][3], 0}, Vec3{Vec2{lens[2]}, -1}};
    depth_to_clip = {lens[3][2], lens[3][3], -lens[2][2], -lens[2][3]};
}

Mat3 plate_mapping(const Plate& plate, const View& view, Aspect aspect) {
    const float span = static_cast<float>(columns_of(aspect)) / static_cast<float>(plate.columns);
    const Mat3 to_plate = plate.pan ? Mat3{plate.pan->lens} * PlateLens{view}.ray_step
                                    : Mat3{{span / 2, 0, 0}, {0, -0.5f, 0}, {0.5f, 0.5f, 1}};
    // The nudge decides for both renderers alike where a pixel's middle falls between two.
    const Vec2 size{plate.width, plate.height}, nudge = size * 1e-5f;
    return Mat3{{size.x, 0, 0}, {0, size.y, 0}, {nudge, 1}} * to_plate;
}

void place_shadows(const Frame& frame, std::vector<PlacedShadow>& placed) {
    placed.clear();
    placed.reserve(most_plate_shadows);
    for (const PlateShadow& shadow :
         std::span{frame.shadows}.first(std::min(frame.shadows.size(), most_plate_shadows))) {
        placed.push_back({shadow.foot - frame.view.eye.position, shadow.radius,
                          shadow.tip - shadow.foot, shadow.darkness,
                          shadow_area(shadow, frame.view, {frame.look.width, frame.look.height}),
                          shadow.volume ? &*shadow.volume : nullptr});
    }
}

}  // namespace murk
