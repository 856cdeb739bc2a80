#include <algorithm>

#include "core/format.hpp"
#include "import/font/atlas.hpp"
#include "import/font/bmfont.hpp"
#include "import/image/image.hpp"
#include "import/source_file.hpp"

namespace murk {
namespace {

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
