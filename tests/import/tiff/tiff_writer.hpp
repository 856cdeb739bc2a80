#pragma once

#include <tiffio.h>

#include <functional>

#include "core/file.hpp"

namespace murk::test {

/// Writes TIFF files of any layout through libtiff.
struct TiffRecipe {
    int width = 21;
    int height = 19;
    int channels = 3;
    int bits = 8;
    int photometric = PHOTOMETRIC_RGB;
    int extra = -1;  // what the last channel is, if it is not colour
    int compression = COMPRESSION_NONE;
    int orientation = ORIENTATION_TOPLEFT;
    bool floating = false;  // needs 32 bits
    bool tiled = false;
    bool separate = false;
    bool big_endian = false;
    std::vector<std::uint16_t> palette;  // all the reds, then the greens, then the blues

    using Samples = std::function<double(int x, int y, int channel)>;
    Path write(const Path& path, const Samples& samples) const;
};

}  // namespace murk::test
