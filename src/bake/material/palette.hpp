#pragma once

#include "asset/material.hpp"

namespace murk {

/// Leaves at most `size` different texels, the hole included, and sets `palette_size`. A texture
/// that fits already is kept exactly; holes stay holes, and blending texels go on blending.
void reduce_to_palette(Texture& texture, int size);

}  // namespace murk
