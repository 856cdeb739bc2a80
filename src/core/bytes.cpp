#include "core/bytes.hpp"

#include <xxhash.h>

namespace murk {

std::uint64_t hash_bytes(ByteView bytes, std::uint64_t seed) {
    return XXH64(bytes.data(), bytes.size(), seed);
}

}  // namespace murk
