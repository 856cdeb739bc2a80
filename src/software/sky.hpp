#pragma once

#include "render/pass.hpp"
#include "software/framebuffer.hpp"

namespace murk::software {

/// Fills what has not been drawn with the fog's colour at the horizon, up to the sky's overhead.
void draw_sky_gradient(const PassConstants& constants, const Mat4& clip_to_offset,
                       Framebuffer& target);

}  // namespace murk::software
