#pragma once

#include <algorithm>
#include <cstring>

#include "asset/sound.hpp"
#include "core/problem.hpp"

namespace murk {

/// Each throws ContentError, and may return a sound with no frames.
Sound decode_wav(ByteView file, const Place& place, Problems& problems);
Sound decode_ogg(ByteView file, const Place& place, Problems& problems);

/// Throws ContentError unless the mixer can play these.
void check_sound_format(std::uint32_t rate, int channels, const Place& place);

/// The caller has checked that the bytes are there.
template <class T>
T little_endian_at(ByteView bytes, std::size_t offset) {
    T value;
    std::memcpy(&value, bytes.data() + offset, sizeof value);
    return value;
}

inline bool has_tag(ByteView bytes, std::size_t offset, std::string_view tag) {
    return text_of(bytes).substr(std::min(offset, bytes.size())).starts_with(tag);
}

}  // namespace murk
