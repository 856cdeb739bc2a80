#include "import/font/atlas.hpp"

#include <algorithm>
#include <utility>

#include "core/format.hpp"
#include "core/serial.hpp"

namespace murk {
namespace {

constexpr int atlas_size = 512;
/// An outline glyph may grow by a pixel after it is measured.
constexpr int largest_glyph = 500;
constexpr std::int64_t most_atlas_texels = 1 << 26;

// Between these, coverage shows as brightness. The first is low enough to keep thin strokes.
constexpr float faintest_ink = 0.3f, solid_ink = 0.8f;

}  // namespace

Texel ink_texel(float coverage, Rgba8 colour) {
    if (coverage < faintest_ink) return 0;
    const Rgba8 ink = to_rgba8(to_vec3(colour) * std::min(coverage / solid_ink, 1.0f));
    const auto texel = Texel(ink.r >> 3 | ink.g >> 3 << 5 | ink.b >> 3 << 10);
    return texel != 0 ? texel : texel_blend_bit;
}

void AtlasBuilder::reserve(IVec2 size) {
    if (size.x < 0 || size.y < 0 || size.x > largest_glyph || size.y > largest_glyph) {
        throw ContentError{
            place_, format_text("it has a glyph of {}x{} pixels; keep them within {}x{}", size.x,
                                size.y, largest_glyph, largest_glyph)};
    }
    reserved_ += std::int64_t{size.x + 1} * (size.y + 1);
    if (reserved_ > most_atlas_texels ||
        font_.pages.size() * atlas_size * atlas_size > 2 * most_atlas_texels) {
        throw ContentError{
            place_,
            "its glyphs cover over 64 million pixels; use a smaller size or fewer characters"};
    }
}

void AtlasBuilder::add(Glyph glyph, std::span<const Texel> texels) {
    if (std::ranges::all_of(texels, [](Texel texel) { return texel == 0; })) glyph.size = {0, 0};
    if (corner_.x + glyph.size.x > atlas_size) corner_ = {0, page_.height};
    if (corner_.y + glyph.size.y > atlas_size) finish_page();
    page_.width = atlas_size;
    page_.height = std::max({page_.height, corner_.y + glyph.size.y, 1});
    page_.texels.resize(std::size_t{atlas_size} * page_.height);
    for (int y = 0; y < glyph.size.y; ++y) {
        std::copy_n(texels.begin() + y * glyph.size.x, glyph.size.x,
                    page_.texels.begin() + (corner_.y + y) * atlas_size + corner_.x);
    }
    glyph.page = std::uint32_t(font_.pages.size());
    glyph.corner = corner_;
    font_.glyphs.push_back(glyph);
    corner_.x += glyph.size.x;
}

void AtlasBuilder::finish_page() {
    font_.pages.push_back(share(std::exchange(page_, {})));
    corner_ = {0, 0};
}

Font AtlasBuilder::finish(int line_height, int base, std::vector<Kerning> kernings) {
    if (font_.glyphs.empty()) {
        throw ContentError{place_, "it has no Unicode characters; choose some and export it again"};
    }
    finish_page();
    font_.line_height = line_height;
    font_.base = base;
    font_.kernings = std::move(kernings);
    sort_font(font_);
    try {
        validate(font_);
    } catch (const BadData& failure) {
        throw ContentError{place_, format_text("{}; export it again", failure.what())};
    }
    return std::move(font_);
}

}  // namespace murk
