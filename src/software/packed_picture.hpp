#pragma once

#include "software/framebuffer.hpp"

namespace murk::software {

/// A picture in rows, with four bytes a pixel. Its outermost pixels are repeated once on each side,
/// so rows and columns count from -1.
class PackedPicture {
public:
    void pack(Framebuffer& picture, bool blue_first);

    /// Three more pixels may be read past the repeated one at the end.
    [[nodiscard]] const std::uint32_t* row(int y) const { return &pixels_[(y + 1) * stride_ + 4]; }

private:
    int stride_ = 0;
    std::vector<std::uint32_t> pixels_;
};

}  // namespace murk::software
