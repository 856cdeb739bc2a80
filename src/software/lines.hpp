#pragma once

#include "render/pass.hpp"
#include "software/framebuffer.hpp"

namespace murk::software {

/// One pixel wide, in the colour of `from`. Both positions are offsets from the eye.
void draw_line(const Vertex& from, const Vertex& to, bool tests_depth,
               const PassConstants& constants, Framebuffer& target);

}  // namespace murk::software
