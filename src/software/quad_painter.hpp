// Draws the interface.
#pragma once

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

}  // namespace murk::software
