#include "player/png.hpp"

#include <stb_image_write.h>

#include "platform/files.hpp"

namespace murk {

void write_png(const Path& path, const Picture& picture) {
    Bytes rgb;
    for (const Rgba8 pixel : picture.pixels) rgb.insert(rgb.end(), {pixel.r, pixel.g, pixel.b});
    const auto append = [](void* into, void* data, int size) {
        const auto* first = static_cast<const std::uint8_t*>(data);
        static_cast<Bytes*>(into)->insert(static_cast<Bytes*>(into)->end(), first, first + size);
    };
    Bytes png;
    if (stbi_write_png_to_func(append, &png, picture.width, picture.height, 3, rgb.data(), 0) ==
        0) {
        throw std::bad_alloc{};
    }
    write_file(path, png);
}

}  // namespace murk
