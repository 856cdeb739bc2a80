#include "probe/map/labels.hpp"

#include <algorithm>

#include "probe/map/legend.hpp"

namespace murk::probing {
namespace {

bool rects_overlap(const Rect& a, const Rect& b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

}  // namespace

void Labeller::draw_marker(Vec2 at, float radius, Rgba8 colour) {
    canvas_.disc(at, radius + 1.5f, white);
    canvas_.disc(at, radius, colour);
    const int half = static_cast<int>(radius) + 1;
    taken_.push_back(
        {static_cast<int>(at.x) - half, static_cast<int>(at.y) - half, 2 * half, 2 * half});
}

void Labeller::draw_label(const Label& label) {
    const IVec2 size = measure_text(label.text) + IVec2{4, 0};
    for (const float gap : {7.0f, 13.0f, 24.0f, 38.0f}) {
        for (const Vec2& way : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, -1}, Vec2{0, 1}, Vec2{1, -1},
                                Vec2{1, 1}, Vec2{-1, -1}, Vec2{-1, 1}}) {
            const Vec2 anchor = label.at + glm::normalize(way) * gap;
            const IVec2 corner = anchor + (way - 1.0f) * Vec2{size} / 2.0f;
            const Rect rect{corner.x, corner.y, size.x, size.y};
            const auto is_in_way = [&](const Rect& other) { return rects_overlap(rect, other); };
            if (!plot_.contains(corner) || !plot_.contains(corner + size) ||
                std::ranges::any_of(taken_, is_in_way)) {
                continue;
            }
            if (gap > 13)
                canvas_.line(glm::mix(label.at, anchor, 0.3f), anchor, 0.8f, label.colour);
            canvas_.fill(rect, translucent(white, 215));
            canvas_.text(label.text, corner + IVec2{2, 0}, {.colour = label.colour});
            taken_.push_back(rect);
            return;
        }
    }
}

}  // namespace murk::probing
