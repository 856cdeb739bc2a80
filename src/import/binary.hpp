// Fields of binary files.
#pragma once

#include <algorithm>
#include <cstring>

#include "core/bytes.hpp"

namespace murk {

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

/// Bytes past the end count as zero, as a font table's padding does.
inline std::uint32_t big_endian_at(ByteView bytes, std::size_t offset, std::size_t size = 4) {
    std::uint32_t value = 0;
    for (std::size_t i = offset; i < offset + size; ++i)
        value = value << 8 | (i < bytes.size() ? bytes[i] : 0);
    return value;
}

}  // namespace murk
