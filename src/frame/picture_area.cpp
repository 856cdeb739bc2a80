#include "frame/picture_area.hpp"

#include <algorithm>

namespace murk {

Rect picture_area(IVec2 window, int lines, Scaling scaling, Aspect aspect) {
    const int columns = columns_of(aspect), rows = interface_size.y;
    int height = std::max(std::min(window.y, window.x * rows / columns), 1);
    if (scaling == Scaling::Integer && height >= lines) height -= height % lines;
    // A wide picture is stretched to a true 16:9, by 1 part in 640, unless it can be equal blocks.
    const bool stretches = aspect == Aspect::Wide && height % lines != 0;
    const int wanted = stretches ? (height * 16 + 4) / 9 : (height * columns + rows / 3) / rows;
    const int width = std::min(wanted, std::max(window.x, 1));
    return {(window.x - width) / 2, (window.y - height) / 2, width, height};
}

}  // namespace murk
