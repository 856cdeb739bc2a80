#pragma once

#include <bit>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace murk {

static_assert(std::endian::native == std::endian::little, "our formats are read in place");

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

/// Shared data that no longer changes.
template <class T>
using Ref = std::shared_ptr<const T>;

template <class T>
Ref<T> share(T value) {
    return std::make_shared<const T>(std::move(value));
}

inline ByteView bytes_of(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

inline std::string_view text_of(ByteView bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline void append(Bytes& bytes, ByteView more) {
    bytes.insert(bytes.end(), more.begin(), more.end());
}

/// XXH64.
std::uint64_t hash_bytes(ByteView bytes, std::uint64_t seed = 0);

}  // namespace murk
