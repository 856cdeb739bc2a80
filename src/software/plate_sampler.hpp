// Reads a plate's colour and depth for the pixels of a view. It follows plate.frag.glsl.
#pragma once

#include "render/plate_plan.hpp"
#include "software/pixels.hpp"

namespace murk::software {

/// Each function fills the blocks of `into` that `area` touches.
struct PlateSampler {
    const Plate& plate;
    Mat3 mapping;        // from `plate_mapping`
    Vec4 depth_to_clip;  // as in PlateLens

    /// Writes the colours as the console shows them, and the depth that hides actors.
    void shade(Rect area, const Dither& dither, Framebuffer& into) const;
    /// Writes 8-bit colours, and in place of nearness metres, which are -1 in the foreground.
    void copy(Rect area, Framebuffer& into) const;
};

}  // namespace murk::software
