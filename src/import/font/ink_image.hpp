#pragma once

#include "import/font/bmfont.hpp"
#include "import/source_scene.hpp"

namespace murk {

/// One of a BMFont's images, and how its pixels stand for ink.
class InkImage {
public:
    /// `glyphs` are those that lie on it.
    InkImage(Image image, const BmFont& font, std::span<const BmGlyph* const> glyphs);

    [[nodiscard]] IVec2 size() const { return {image_.width, image_.height}; }

    [[nodiscard]] Texel bitmap_ink(const BmGlyph& source, IVec2 in_glyph) const;
    /// Pixels from `in_glyph` to the glyph's edge; positive inside it.
    [[nodiscard]] float distance(const Glyph& glyph, Vec2 in_glyph) const;

private:
    [[nodiscard]] Rgba8 at(IVec2 point) const;
    void find_background(std::span<const BmGlyph* const> glyphs);

    Image image_;
    const BmFont& font_;
    bool is_opaque_ = false, is_grey_ = false, is_shape_only_ = false;
    Rgba8 background_;
};

}  // namespace murk
