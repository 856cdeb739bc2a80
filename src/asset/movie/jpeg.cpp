// Compiled apart, with a copy of stb_image that knows only JPEG and uses the same arithmetic on
// every processor. That keeps the other formats out of the player.
#include "asset/movie/jpeg.hpp"

#include <algorithm>
#include <array>

#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_SIMD
#define STBI_NO_THREAD_LOCALS
#define STBI_NO_FAILURE_STRINGS
#define STBI_ASSERT(condition)
#include <stb_image.h>
#include <stb_image_write.h>

namespace murk {
namespace {

// Each segment of a file starts with 0xff and one of these.
constexpr std::uint8_t start_of_frame = 0xc0, start_of_scan = 0xda, end_of_image = 0xd9;

Bytes jpeg_file(const std::uint8_t* rgb, IVec2 size, int quality) {
    const auto add = [](void* into, void* data, int count) {
        append(*static_cast<Bytes*>(into),
               {static_cast<const std::uint8_t*>(data), static_cast<std::size_t>(count)});
    };
    Bytes file;
    stbi_write_jpg_to_func(add, &file, size.x, size.y, 3, rgb, quality);
    return file;
}

// These two take only what `jpeg_file` has made.
std::size_t end_of_segment(const Bytes& file, std::size_t start) {
    return start + 2 + (file[start + 2] << 8 | file[start + 3]);
}

std::size_t find_segment(const Bytes& file, std::uint8_t marker) {
    std::size_t start = 2;
    while (file[start + 1] != marker) start = end_of_segment(file, start);
    return start;
}

Bytes jpeg_header(IVec2 size, int quality) {
    constexpr std::array<std::uint8_t, 3> one_pixel{};
    Bytes header = jpeg_file(one_pixel.data(), {1, 1}, quality);
    header.resize(end_of_segment(header, find_segment(header, start_of_scan)));
    // The size comes after the marker, the segment's length and the bits in a sample.
    std::size_t at = find_segment(header, start_of_frame) + 5;
    for (const int byte : {size.y >> 8, size.y, size.x >> 8, size.x})
        header[at++] = static_cast<std::uint8_t>(byte);
    return header;
}

}  // namespace

Bytes encode_jpeg_scan(ByteView rgb, IVec2 size, int quality) {
    const Bytes file = jpeg_file(rgb.data(), size, quality);
    const std::size_t start = end_of_segment(file, find_segment(file, start_of_scan));
    return {file.data() + start, file.data() + file.size() - 2};
}

void decode_jpeg_scan(ByteView scan, IVec2 size, int quality, Rgba8* pixels, int pitch) {
    // In a scan, a zero follows each 0xff. Anything else would begin another segment.
    const auto is_marker = [](int first, int second) { return first == 0xff && second != 0; };
    if (scan.empty() || scan.back() == 0xff ||
        std::ranges::adjacent_find(scan, is_marker) != scan.end())
        return;
    Bytes file = jpeg_header(size, std::clamp(quality, 1, best_jpeg_quality));
    append(file, scan);
    append(file, std::array<std::uint8_t, 2>{0xff, end_of_image});
    int width = 0, height = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> rgb{
        stbi_load_from_memory(file.data(), static_cast<int>(file.size()), &width, &height, nullptr,
                              3),
        stbi_image_free};
    const stbi_uc* next = rgb.get();
    for (int y = 0; rgb && y < height; ++y) {
        for (int x = 0; x < width; ++x, next += 3)
            pixels[y * pitch + x] = {next[0], next[1], next[2]};
    }
}

}  // namespace murk
