#include "render/plate_plan.hpp"

#include <algorithm>

namespace murk {
namespace {

/// Holds all that a shadow can darken, as both renderers draw it.
Aabb shadow_box(const PlateShadow& shadow) {
    if (shadow.volume)
        return {shadow.foot + shadow.volume->bounds.min, shadow.foot + shadow.volume->bounds.max};
    Aabb box{shadow.foot, shadow.foot};
    box.add(shadow.tip);
    return box.grown({1.4f * shadow.radius, 0.7f, 1.4f * shadow.radius});
}

/// Returns the pixels that the part of a box before the eye covers, top row first.
Rect area_of_box(const Aabb& box, const View& view, IVec2 size) {
    constexpr float nearest = 1e-3f;
    const Mat4 offset_to_clip = view.offset_to_clip();
    std::array<Vec4, 8> corners;
    for (int i = 0; i < 8; ++i)
        corners[i] = offset_to_clip * Vec4{box.corner(i) - view.eye.position, 1};
    Vec2 least{1}, most{0};
    const auto add = [&](Vec4 clip) {
        const Vec2 place = Vec2{clip.x, -clip.y} / std::max(clip.w, nearest) * 0.5f + 0.5f;
        least = glm::min(least, glm::max(place, 0.0f));
        most = glm::max(most, glm::min(place, 1.0f));
    };
    for (int i = 0; i < 8; ++i) {
        if (!(corners[i].w > nearest)) continue;
        add(corners[i]);
        for (const int axis : {1, 2, 4}) {
            const Vec4 &from = corners[i], &to = corners[i ^ axis];
            if (to.w <= nearest) add(glm::mix(from, to, (from.w - nearest) / (from.w - to.w)));
        }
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
        const Aabb box = shadow_box(shadow);
        const Rect area = area_of_box(box, frame.view, {frame.look.width, frame.look.height});
        if (area.width <= 0 || area.height <= 0) continue;
        const Vec3 forward = frame.view.forward();
        const float depth = glm::dot(box.centre() - frame.view.eye.position, forward);
        const float reach = glm::dot(box.size() / 2.0f, glm::abs(forward));
        placed.push_back({shadow.foot - frame.view.eye.position,
                          shadow.radius,
                          shadow.tip - shadow.foot,
                          shadow.darkness,
                          area,
                          shadow.volume ? &*shadow.volume : nullptr,
                          {depth - reach, depth + reach}});
        // The largest go first, so that OpenGL draws the fewest pixels with several at once.
        const auto pixels = [](const PlacedShadow& one) {
            return one.area.width * one.area.height;
        };
        std::rotate(std::ranges::upper_bound(placed.begin(), placed.end() - 1,
                                             pixels(placed.back()), std::greater{}, pixels),
                    placed.end() - 1, placed.end());
    }
}

}  // namespace murk
