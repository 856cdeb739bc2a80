#include "frame/picture_area.hpp"

#include <algorithm>

namespace murk {

Rect picture_area(IVec2 window, int lines, Scaling scaling) {
    int height = std::max(std::min(window.y, window.x * 3 / 4), 1);
    if (scaling == Scaling::Integer && height >= lines) height -= height % lines;
    const int width = std::min((height * 4 + 1) / 3, std::max(window.x, 1));
    return {(window.x - width) / 2, (window.y - height) / 2, width, height};
}

}  // namespace murk
