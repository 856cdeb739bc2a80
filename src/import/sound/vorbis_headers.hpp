#pragma once

#include "core/bytes.hpp"
#include "core/problem.hpp"

namespace murk {

/// stb_vorbis trusts the lengths and sizes in a stream's second and third packets, and overruns
/// its memory if they lie. Each of these throws a ContentError unless they are safe to give it.
void check_vorbis_comments(ByteView packet, const Place& place);
void check_vorbis_setup(ByteView packet, int channels, const Place& place);

/// What to say of a header that is not as it should be.
ContentError bad_vorbis_header(const Place& place);

}  // namespace murk
