#pragma once

#include "import/image/depth.hpp"
#include "import/source_scene.hpp"

namespace murk {

bool is_tiff(ByteView bytes);

/// Each reads the file's first picture, and throws a ContentError.
Image decode_tiff(ByteView bytes, const Place& place);
DepthImage decode_tiff_depth(ByteView bytes, float scale, const Place& place);

}  // namespace murk
