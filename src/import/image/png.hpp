#pragma once

#include "core/bytes.hpp"
#include "core/problem.hpp"

namespace murk {

bool is_png(ByteView bytes);

/// stb_image sets aside what a chunk claims before it reads it. Throws a ContentError if one claims
/// more than the file has.
void check_png_chunks(ByteView bytes, const Place& place);

}  // namespace murk
