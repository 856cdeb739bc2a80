#pragma once

#include "asset/font.hpp"
#include "core/colour.hpp"
#include "core/problem.hpp"

namespace murk {

/// Texels have no alpha, so a faint pixel becomes a hole and a partly covered one a darker texel.
Texel ink_texel(float coverage, Rgba8 colour = {255, 255, 255});

/// Packs glyphs in rows on the pages of a font.
class AtlasBuilder {
public:
    explicit AtlasBuilder(Place place) : place_(std::move(place)) {}

    /// Throws ContentError unless there is room for a glyph of this size. Call before drawing it.
    void reserve(IVec2 size);
    /// Places `texels`, which are `glyph.size` and top row first.
    void add(Glyph glyph, std::span<const Texel> texels);
    /// Throws ContentError if there are no glyphs.
    Font finish(int line_height, int base, std::vector<Kerning> kernings);

private:
    void finish_page();

    Place place_;
    Font font_;
    Texture page_;
    IVec2 corner_;
    std::int64_t reserved_ = 0;
};

}  // namespace murk
