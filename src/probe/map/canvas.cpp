#include "probe/map/canvas.hpp"

#include <algorithm>

namespace murk::probing {

Canvas::Canvas(IVec2 size, Rgba8 colour)
    : picture{size.x, size.y, std::vector<Rgba8>(size.x * size.y, colour)},
      clip{0, 0, size.x, size.y} {}

template <class Visit>
void Canvas::visit_pixels(Vec2 min, Vec2 max, Visit&& visit) {
    const Vec2 low{clip.x, clip.y}, high = low + Vec2{clip.width, clip.height};
    const IVec2 first = glm::clamp(glm::floor(min), low, high);
    const IVec2 last = glm::clamp(glm::ceil(max), low, high);
    for (int y = first.y; y < last.y; ++y) {
        for (int x = first.x; x < last.x; ++x) visit(x, y);
    }
}

void Canvas::blend(int x, int y, Rgba8 colour, float cover) {
    Rgba8& pixel = picture.pixels[y * picture.width + x];
    pixel = to_rgba8(glm::mix(to_vec3(pixel), to_vec3(colour), cover * colour.a / 255));
}

void Canvas::fill(const Rect& rect, Rgba8 colour) {
    visit_pixels({rect.x, rect.y}, {rect.x + rect.width, rect.y + rect.height},
                 [&](int x, int y) { blend(x, y, colour); });
}

void Canvas::triangle(Vec2 a, Vec2 b, Vec2 c, Rgba8 colour) {
    visit_pixels(glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c)), [&](int x, int y) {
        const auto side = [&](Vec2 from, Vec2 to) {
            return (to.x - from.x) * (y + 0.5f - from.y) - (to.y - from.y) * (x + 0.5f - from.x);
        };
        const auto [least, most] = std::minmax({side(a, b), side(b, c), side(c, a)});
        if (least >= 0 || most <= 0) blend(x, y, colour);
    });
}

void Canvas::line(Vec2 from, Vec2 to, float width, Rgba8 colour) {
    const Vec2 along = to - from;
    const float reach = width / 2 + 0.5f, squared = std::max(glm::dot(along, along), 1e-6f);
    visit_pixels(glm::min(from, to) - reach, glm::max(from, to) + reach, [&](int x, int y) {
        const Vec2 offset = Vec2{x, y} + 0.5f - from;
        const float part = std::clamp(glm::dot(offset, along) / squared, 0.0f, 1.0f);
        const float cover = reach - glm::distance(offset, along * part);
        if (cover > 0) blend(x, y, colour, std::min(cover, 1.0f));
    });
}

void Canvas::text(std::string_view text, IVec2 at, const TextStyle& style) {
    std::vector<Quad> glyphs;
    draw_text(glyphs, text, at, style);
    for (const Quad& glyph : glyphs) {
        const Rect& place = glyph.place;
        visit_pixels({place.x, place.y}, {place.x + place.width, place.y + place.height},
                     [&](int x, int y) {
                         const int u = glyph.source.x + (x - place.x) / style.scale;
                         const int v = glyph.source.y + (y - place.y) / style.scale;
                         if (glyph.texture->texels[v * glyph.texture->width + u] != 0)
                             blend(x, y, style.colour);
                     });
    }
}

}  // namespace murk::probing
