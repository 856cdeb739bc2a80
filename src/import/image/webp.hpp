#pragma once

#include "core/problem.hpp"
#include "import/source_scene.hpp"

namespace murk {

bool is_webp(ByteView bytes);
/// Both throw a ContentError. The header gives a size and no pixels.
Image read_webp_header(ByteView bytes, const Place& place);
Image decode_webp(ByteView bytes, const Place& place);

}  // namespace murk
