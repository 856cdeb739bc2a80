#include "software/painters.hpp"

namespace murk::software {
namespace {

/// Cuts a line in clip space down to what is in view. False if none is.
bool clip_to_view(glm::dvec4& a, glm::dvec4& b) {
    for (int plane = 0; plane < 6; ++plane) {
        const auto inside = [&](const glm::dvec4& end) {
            return end.w + (plane < 3 ? end[plane] : -end[plane - 3]);
        };
        const double at_a = inside(a), at_b = inside(b);
        if (at_a >= 0 && at_b >= 0) continue;
        if (!(at_a >= 0 || at_b >= 0)) return false;
        (at_a >= 0 ? b : a) = a + (b - a) * (at_a / (at_a - at_b));
    }
    return a.w > 0 && b.w > 0;
}

}  // namespace

void draw_line(const Vertex& from, const Vertex& to, bool tests_depth,
               const PassConstants& constants, Framebuffer& target) {
    glm::dvec4 ends[]{constants.offset_to_clip * Vec4{from.position, 1},
                      constants.offset_to_clip * Vec4{to.position, 1}};
    if (!clip_to_view(ends[0], ends[1])) return;
    const auto on_screen = [&](const glm::dvec4& end) {
        return Vec3{glm::dvec3{(end.w + end.x) * target.size.x / 2,
                               (end.w - end.y) * target.size.y / 2, end.w - end.z} /
                    end.w};
    };
    Vec3 a = on_screen(ends[0]), b = on_screen(ends[1]);
    if (!is_finite(a) || !is_finite(b)) return;
    const int along = std::abs(b.x - a.x) >= std::abs(b.y - a.y) ? 0 : 1;
    if (a[along] > b[along]) std::swap(a, b);

    const int kept = 255 >> constants.dropped_bits << constants.dropped_bits;
    const Rgba8 colour = from.colour;
    const Vec2 last = Vec2{target.size} - 1.0f;
    // One pixel is drawn wherever the line passes the middle of a column, or of a row.
    for (float middle = std::ceil(std::max(a[along], 0.0f) - 0.5f) + 0.5f;
         middle < std::min(b[along], last[along] + 1); ++middle) {
        const Vec3 point = a + (b - a) * ((middle - a[along]) / (b[along] - a[along]));
        const IVec2 pixel{glm::clamp(Vec2{point}, Vec2{0}, last)};
        const int at = target.index(pixel.x, pixel.y);
        if (tests_depth && point.z < target.nearness[at]) continue;
        target.red_green[at] =
            static_cast<std::uint16_t>((colour.r & kept) | (colour.g & kept) << 8);
        target.blue[at] = static_cast<std::uint16_t>(colour.b & kept);
    }
}

}  // namespace murk::software
