#pragma once

#include "core/problem.hpp"
#include "import/source_scene.hpp"

namespace murk {

bool is_pcx(ByteView bytes);

/// Reads 256-colour, 24-bit and 32-bit files. Throws a ContentError.
Image decode_pcx(ByteView bytes, const Place& place);

}  // namespace murk
