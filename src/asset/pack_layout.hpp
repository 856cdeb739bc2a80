// What a pack's reader and its writer share.
#pragma once

#include <array>
#include <cstdint>

namespace murk {

using PackMagic = std::array<char, 8>;
inline constexpr PackMagic pack_magic{'M', 'U', 'R', 'K', 'P', 'A', 'C', 'K'};
inline constexpr PackMagic attachment_magic{'M', 'U', 'R', 'K', 'G', 'A', 'M', 'E'};

struct PackHeader {
    PackMagic magic{};
    std::uint32_t version = 0;
    std::uint32_t table_size = 0;
    std::uint64_t table_checksum = 0;
};

struct AttachmentFooter {
    std::uint64_t pack_size = 0;
    PackMagic magic{};
};

}  // namespace murk
