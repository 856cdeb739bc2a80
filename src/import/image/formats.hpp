// The readers of single formats, among which image.cpp and depth.cpp choose by content.
#pragma once

#include "core/bytes.hpp"
#include "core/problem.hpp"
#include "import/image/depth.hpp"
#include "import/source_scene.hpp"

namespace murk {

bool is_pcx(ByteView bytes);

/// Reads 256-colour, 24-bit and 32-bit files. Throws a ContentError.
Image decode_pcx(ByteView bytes, const Place& place);

bool is_png(ByteView bytes);

/// stb_image sets aside what a chunk claims before it reads it. Throws a ContentError if one claims
/// more than the file has.
void check_png_chunks(ByteView bytes, const Place& place);

bool is_tiff(ByteView bytes);

/// Each reads the file's first picture, and throws a ContentError.
Image decode_tiff(ByteView bytes, const Place& place);
DepthImage decode_tiff_depth(ByteView bytes, float scale, const Place& place);

bool is_webp(ByteView bytes);
/// Both throw a ContentError. The header gives a size and no pixels.
Image read_webp_header(ByteView bytes, const Place& place);
Image decode_webp(ByteView bytes, const Place& place);

/// Throws unless an image of this size is one that we would hold in memory.
void check_image_size(int width, int height, const Place& place);
ContentError damaged_image(const Place& place);

}  // namespace murk
