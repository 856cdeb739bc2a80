#include <webp/decode.h>

#include "import/binary.hpp"
#include "import/image/formats.hpp"

namespace murk {

bool is_webp(ByteView bytes) {
    return has_tag(bytes, 0, "RIFF") && has_tag(bytes, 8, "WEBP");
}

Image read_webp_header(ByteView bytes, const Place& place) {
    WebPBitstreamFeatures features{};
    if (WebPGetFeatures(bytes.data(), bytes.size(), &features) != VP8_STATUS_OK)
        throw damaged_image(place);
    if (features.has_animation != 0) {
        throw ContentError{
            place,
            "this WebP is animated; save one frame, or all of them in a row for a flip-book"};
    }
    check_image_size(features.width, features.height, place);
    return {.width = features.width, .height = features.height};
}

Image decode_webp(ByteView bytes, const Place& place) {
    Image image = read_webp_header(bytes, place);
    image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
    auto* pixels = reinterpret_cast<std::uint8_t*>(image.pixels.data());
    if (WebPDecodeRGBAInto(bytes.data(), bytes.size(), pixels, image.pixels.size() * 4,
                           image.width * 4) == nullptr)
        throw damaged_image(place);
    return image;
}

}  // namespace murk
