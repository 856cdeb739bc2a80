// Draws what is not triangles or a plate: the interface, outlines and the sky's gradient.
#pragma once

#include "render/pass.hpp"
#include "software/pixels.hpp"

namespace murk::software {

class QuadPainter {
public:
    /// `expands` is for a target that has been through the signal, and so holds 8-bit colour.
    void draw(std::span<const Quad> quads, int margin, const PassConstants& constants, bool expands,
              Framebuffer& target);

private:
    void draw(const Quad& quad, int margin, const Dither& dither, bool expands,
              Framebuffer& target);

    std::vector<int> columns_;  // of the texture, for each pixel across the quad
};

/// One pixel wide, in the colour of `from`. Both positions are offsets from the eye.
void draw_line(const Vertex& from, const Vertex& to, bool tests_depth,
               const PassConstants& constants, Framebuffer& target);

/// Fills what has not been drawn with the fog's colour at the horizon, up to the sky's overhead.
void draw_sky_gradient(const PassConstants& constants, const Mat4& clip_to_offset,
                       Framebuffer& target);

}  // namespace murk::software
