#include <algorithm>

#include "core/format.hpp"
#include "import/font/atlas.hpp"
#include "import/font/bmfont.hpp"
#include "import/image/image.hpp"
#include "import/source_file.hpp"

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

/// One of a font's images, and how its pixels stand for ink.
class InkImage {
public:
    InkImage(Image image, const BmFont& font, std::span<const BmGlyph* const> glyphs)
        : image_(std::move(image)), font_(font) {
        const auto every = [&](auto test) { return std::ranges::all_of(image_.pixels, test); };
        is_opaque_ = every([](Rgba8 p) { return p.a == 255; });
        is_grey_ = every(is_grey);
        // Black or premultiplied ink could not be tinted, so only its shape is taken.
        is_shape_only_ = is_grey_ && (every([](Rgba8 p) { return p.a == 0 || p.r == 0; }) ||
                                      every([](Rgba8 p) { return p.a == 0 || p.r == p.a; }));
        find_background(glyphs);
    }

    [[nodiscard]] IVec2 size() const { return {image_.width, image_.height}; }

    [[nodiscard]] Texel bitmap_ink(const BmGlyph& source, IVec2 in_glyph) const {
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

    /// Pixels from `in_glyph` to the glyph's edge; positive inside it.
    [[nodiscard]] float distance(const Glyph& glyph, Vec2 in_glyph) const {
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

private:
    [[nodiscard]] Rgba8 at(IVec2 point) const {
        return image_.pixels[std::size_t(point.y) * image_.width + point.x];
    }

    /// The colour of a corner that no glyph uses; else magenta, if there is any; else black.
    void find_background(std::span<const BmGlyph* const> glyphs) {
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

    Image image_;
    const BmFont& font_;
    bool is_opaque_ = false, is_grey_ = false, is_shape_only_ = false;
    Rgba8 background_;
};

int scaled_measure(int pixels, float scale) {
    return int(std::lround(float(pixels) * scale));
}

void add_bitmap_glyph(AtlasBuilder& atlas, const BmGlyph& source, const InkImage& image) {
    atlas.reserve(source.glyph.size);
    std::vector<Texel> texels;
    for (int y = 0; y < source.glyph.size.y; ++y) {
        for (int x = 0; x < source.glyph.size.x; ++x)
            texels.push_back(image.bitmap_ink(source, {x, y}));
    }
    atlas.add(source.glyph, texels);
}

/// Scales about the baseline, so that it stays on the edge of a pixel.
void add_field_glyph(AtlasBuilder& atlas, const Glyph& source, const InkImage& image, int base,
                     float scale) {
    const Vec2 origin = source.offset - IVec2{0, base};
    const IVec2 low = glm::floor(origin * scale),
                high = glm::ceil((origin + Vec2{source.size}) * scale);
    const Glyph glyph{.character = source.character,
                      .size = high - low,
                      .offset = low + IVec2{0, scaled_measure(base, scale)},
                      .advance = scaled_measure(source.advance, scale)};
    atlas.reserve(glyph.size);
    // A field reaches only a pixel or two from the edge, too little to judge a shrunken pixel by.
    const int steps = std::clamp(int(std::ceil(1 / scale)), 1, 4);
    std::vector<Texel> texels;
    for (int i = 0; i < glyph.size.x * glyph.size.y; ++i) {
        const Vec2 pixel = low + IVec2{i % glyph.size.x, i / glyph.size.x};
        float coverage = 0;
        for (int k = 0; k < steps * steps; ++k) {
            const Vec2 within = (Vec2{IVec2{k % steps, k / steps}} + 0.5f) / float(steps);
            const float distance = image.distance(source, (pixel + within) / scale - origin);
            coverage += std::clamp(0.5f + distance * std::max(scale, 1.0f), 0.0f, 1.0f);
        }
        texels.push_back(ink_texel(coverage / float(steps * steps)));
    }
    atlas.add(glyph, texels);
}

Image read_font_page(const BmFont& source, const BmGlyph& user, const Path& path,
                     const FontOptions& options, Problems& problems) {
    const auto page = source.pages.find(user.glyph.page);
    if (page == source.pages.end()) {
        throw ContentError{{path.string(), user.line},
                           format_text("this character is on page {}, but no 'page' has that id; "
                                       "add one that names its image",
                                       user.glyph.page)};
    }
    const Place place{path.string(), page->second.line};
    const std::optional<Path> file = find_companion(path.parent_path(), page->second.file);
    if (!file) {
        throw ContentError{place, format_text("cannot find the image '{}'; put it beside the font",
                                              page->second.file)};
    }
    if (options.companions) options.companions->push_back(*file);
    Image image = read_image(*file);
    if (source.page_size.x > 0 && source.page_size != IVec2{image.width, image.height}) {
        problems.warn(place, format_text("'{}' is {}x{}, not the {}x{} that the font says; if it "
                                         "was resized, export both again",
                                         page->second.file, image.width, image.height,
                                         source.page_size.x, source.page_size.y));
    }
    return image;
}

void check_inside_image(const BmGlyph& source, IVec2 size, const Path& path) {
    const IVec2 end = source.glyph.corner + source.glyph.size;
    if (source.glyph.size.x == 0 || source.glyph.size.y == 0 ||
        (end.x <= size.x && end.y <= size.y))
        return;
    throw ContentError{
        {path.string(), source.line},
        format_text("character {} reaches to {},{}, outside its {}x{} image; export the font and "
                    "its image together",
                    std::uint32_t{source.glyph.character}, end.x, end.y, size.x, size.y)};
}

float bmfont_scale(const BmFont& source, const FontOptions& options) {
    if (source.field == DistanceField::None || options.size == 0) return 1;
    return float(options.size) / float(source.size > 0 ? source.size : source.line_height);
}

}  // namespace

Font bake_bmfont(const BmFont& source, const Path& path, const FontOptions& options,
                 Problems& problems) {
    std::map<std::uint32_t, std::vector<const BmGlyph*>> by_page;
    for (const BmGlyph& glyph : source.glyphs) by_page[glyph.glyph.page].push_back(&glyph);
    if (by_page.size() > 256)
        throw ContentError{{path.string()}, "it has over 256 pages; export it on larger ones"};

    const float scale = bmfont_scale(source, options);
    AtlasBuilder atlas{{path.string()}};
    for (const auto& [page, glyphs] : by_page) {
        const InkImage image{read_font_page(source, *glyphs[0], path, options, problems), source,
                             glyphs};
        for (const BmGlyph* glyph : glyphs) {
            check_inside_image(*glyph, image.size(), path);
            if (source.field == DistanceField::None) {
                add_bitmap_glyph(atlas, *glyph, image);
            } else {
                add_field_glyph(atlas, glyph->glyph, image, source.base, scale);
            }
        }
    }
    std::vector<Kerning> kernings = source.kernings;
    for (Kerning& kerning : kernings) kerning.amount = scaled_measure(kerning.amount, scale);
    return atlas.finish(scaled_measure(source.line_height, scale),
                        scaled_measure(source.base, scale), std::move(kernings));
}

}  // namespace murk
