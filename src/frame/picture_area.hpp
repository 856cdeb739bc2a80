#pragma once

#include "asset/settings.hpp"
#include "frame/quad.hpp"

namespace murk {

/// Where the picture of `lines` lines goes in a window, y down. Integer scaling falls back to
/// filling when not even one times fits.
Rect picture_area(IVec2 window, int lines, Scaling scaling, Aspect aspect = Aspect::Standard);

}  // namespace murk
