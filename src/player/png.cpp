#include "player/png.hpp"

#include <stb_image_write.h>

#include "platform/files.hpp"

namespace murk {

Bytes encode_png(const Picture& picture, PngAlpha alpha) {
    const int channels = alpha == PngAlpha::Kept ? 4 : 3;
    Bytes values;
    for (const Rgba8 pixel : picture.pixels) {
        values.insert(values.end(), {pixel.r, pixel.g, pixel.b});
        if (alpha == PngAlpha::Kept) values.push_back(pixel.a);
    }
    const auto append = [](void* into, void* data, int size) {
        const auto* first = static_cast<const std::uint8_t*>(data);
        static_cast<Bytes*>(into)->insert(static_cast<Bytes*>(into)->end(), first, first + size);
    };
    Bytes png;
    if (stbi_write_png_to_func(append, &png, picture.width, picture.height, channels, values.data(),
                               0) == 0) {
        throw std::bad_alloc{};
    }
    return png;
}

void write_png(const Path& path, const Picture& picture) {
    write_file(path, encode_png(picture, PngAlpha::Dropped));
}

}  // namespace murk
