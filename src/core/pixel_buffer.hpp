#pragma once

#include <cstdint>

#include "core/math.hpp"

namespace murk {

/// Someone else's memory to draw in, top row first, with four bytes a pixel.
struct PixelBuffer {
    std::uint8_t* bytes = nullptr;
    IVec2 size;
    std::size_t pitch = 0;    // bytes from one row to the next
    bool blue_first = false;  // B, G, R, A in memory; otherwise R, G, B, A

    [[nodiscard]] std::uint8_t* row(int y) const { return bytes + y * pitch; }
};

}  // namespace murk
