#pragma once

#include <numeric>

#include "core/bytes.hpp"

namespace murk::ogg {

// Offsets in a page.
inline constexpr std::size_t page_version = 4, page_flags = 5, page_checksum = 22,
                             page_segment_count = 26, page_segments = 27;
inline constexpr int continued_page_flag = 1, last_page_flag = 4;

/// The page at the start of `bytes`; empty if it is not all there.
inline ByteView first_page(ByteView bytes) {
    if (bytes.size() < page_segments) return {};
    const std::size_t header = page_segments + bytes[page_segment_count];
    if (bytes.size() < header) return {};
    const std::size_t size =
        std::accumulate(bytes.begin() + page_segments, bytes.begin() + header, header);
    return size <= bytes.size() ? bytes.first(size) : ByteView{};
}

}  // namespace murk::ogg
