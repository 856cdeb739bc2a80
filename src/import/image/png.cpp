#include "core/format.hpp"
#include "import/binary.hpp"
#include "import/image/formats.hpp"

namespace murk {

bool is_png(ByteView bytes) {
    return has_tag(bytes, 0, "\x89PNG");
}

void check_png_chunks(ByteView bytes, const Place& place) {
    constexpr std::size_t signature_size = 8, framing = 12;  // a chunk's size, type and checksum
    for (std::size_t at = signature_size; at < bytes.size() && !has_tag(bytes, at + 4, "IEND");) {
        const std::size_t size = big_endian_at(bytes, at);
        if (size > bytes.size() - at) {
            throw ContentError{place, format_text("the image is damaged or cut short, with a chunk "
                                                  "that claims {} bytes; save it again",
                                                  size)};
        }
        at += framing + size;
    }
}

}  // namespace murk
