#include <algorithm>

#include "import/font/atlas.hpp"
#include "import/font/bmfont.hpp"

namespace murk {
namespace {

bool is_grey(Rgba8 pixel) {
    return pixel.r == pixel.g && pixel.g == pixel.b;
}

Texel channel_ink(int value, bool is_outline_encoded) {
    const float level = float(value) / 255;
    if (!is_outline_encoded) return ink_texel(level);
    return ink_texel(2 * level, to_rgba8(Vec3{255 * (2 * level - 1)}));
}

}  // namespace

InkImage::InkImage(Image image, const BmFont& font, std::span<const BmGlyph* const> glyphs)
    : image_(std::move(image)), font_(font) {
    const auto every = [&](auto test) { return std::ranges::all_of(image_.pixels, test); };
    is_opaque_ = every([](Rgba8 p) { return p.a == 255; });
    is_grey_ = every(is_grey);
    // Black or premultiplied ink could not be tinted, so only its shape is taken.
    is_shape_only_ = is_grey_ && (every([](Rgba8 p) { return p.a == 0 || p.r == 0; }) ||
                                  every([](Rgba8 p) { return p.a == 0 || p.r == p.a; }));
    find_background(glyphs);
}

Texel InkImage::bitmap_ink(const BmGlyph& source, IVec2 in_glyph) const {
    const Rgba8 pixel = at(source.glyph.corner + in_glyph);
    const bool encoded = font_.is_outline_encoded;
    switch (source.channels) {
        case 1: return channel_ink(pixel.b, encoded);
        case 2: return channel_ink(pixel.g, encoded);
        case 4: return channel_ink(pixel.r, encoded);
        case 8: return channel_ink(is_opaque_ ? pixel.r : pixel.a, encoded);
        default: break;
    }
    if (!is_opaque_) {
        return encoded || is_shape_only_ ? channel_ink(pixel.a, encoded)
                                         : ink_texel(float(pixel.a) / 255, pixel);
    }
    if (is_grey_ && (background_.r == 0 || background_.r == 255)) {
        return channel_ink(std::abs(pixel.r - background_.r), encoded);
    }
    return pixel == background_ ? 0 : ink_texel(1, pixel);
}

float InkImage::distance(const Glyph& glyph, Vec2 in_glyph) const {
    const Vec2 centred = in_glyph - 0.5f, whole = glm::floor(centred), part = centred - whole;
    const auto sample = [&](int x, int y) {
        const IVec2 point = IVec2{whole} + IVec2{x, y};
        if (point.x < 0 || point.y < 0 || point.x >= glyph.size.x || point.y >= glyph.size.y)
            return Vec4{0};
        const Rgba8 pixel = at(glyph.corner + point);
        return Vec4{to_vec3(pixel), pixel.a} / 255.0f;
    };
    const Vec4 v = glm::mix(glm::mix(sample(0, 0), sample(1, 0), part.x),
                            glm::mix(sample(0, 1), sample(1, 1), part.x), part.y);
    const float median = std::max(std::min(v.x, v.y), std::min(std::max(v.x, v.y), v.z));
    const float level = font_.field == DistanceField::Median || is_opaque_ ? median : v.w;
    return (level - 0.5f) * font_.distance_range;
}

Rgba8 InkImage::at(IVec2 point) const {
    return image_.pixels[std::size_t(point.y) * image_.width + point.x];
}

/// The colour of a corner that no glyph uses; else magenta, if there is any; else black.
void InkImage::find_background(std::span<const BmGlyph* const> glyphs) {
    constexpr Rgba8 magenta{255, 0, 255};
    if (std::ranges::count(image_.pixels, magenta) > 0) background_ = magenta;
    const IVec2 last = size() - 1;
    for (const IVec2& corner : {IVec2{0}, IVec2{last.x, 0}, IVec2{0, last.y}, last}) {
        const bool is_used = std::ranges::any_of(glyphs, [&](const BmGlyph* source) {
            const IVec2 inside = corner - source->glyph.corner, size = source->glyph.size;
            return inside.x >= 0 && inside.y >= 0 && inside.x < size.x && inside.y < size.y;
        });
        if (!is_used) background_ = at(corner);
    }
}

}  // namespace murk
