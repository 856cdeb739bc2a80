#include "import/image/depth.hpp"

#include <stb_image.h>

#include "import/image/formats.hpp"
#include "import/source_file.hpp"

namespace murk {
namespace {

DepthImage decode_png_depth(ByteView bytes, float scale, const Place& place) {
    const auto size = static_cast<int>(bytes.size());
    DepthImage depth;
    int channels = 0;
    if (!stbi_info_from_memory(bytes.data(), size, &depth.width, &depth.height, &channels))
        throw damaged_image(place);
    check_image_size(depth.width, depth.height, place);
    check_png_chunks(bytes, place);
    // Asking for one channel would mix red, green and blue.
    const int wanted = channels < 3 ? 1 : 3;
    const std::unique_ptr<stbi_us, void (*)(void*)> samples{
        stbi_load_16_from_memory(bytes.data(), size, &depth.width, &depth.height, &channels,
                                 wanted),
        stbi_image_free};
    if (!samples) throw damaged_image(place);

    // stb_image stretches eight bits to sixteen.
    const float step = stbi_is_16_bit_from_memory(bytes.data(), size) ? scale : scale / 257;
    depth.metres.resize(static_cast<std::size_t>(depth.width) * depth.height);
    for (std::size_t i = 0; i < depth.metres.size(); ++i) {
        depth.metres[i] = depth_of_steps(samples.get()[i * wanted], 65535, step);
    }
    return depth;
}

}  // namespace

DepthImage read_depth_image(const Path& path, float scale) {
    const Bytes bytes = read_source_file(path);
    const Place place{path.string()};
    if (is_tiff(bytes)) return decode_tiff_depth(bytes, scale, place);
    if (is_png(bytes)) return decode_png_depth(bytes, scale, place);
    throw ContentError{place,
                       "not a depth image that Murk can read; save it as a 16-bit grey PNG or "
                       "TIFF, or as a floating-point TIFF"};
}

float depth_or_nothing(float metres) {
    return metres > 0 && metres < 1e9f ? metres : infinity;
}

float depth_of_steps(float steps, float largest, float scale) {
    return steps >= largest ? infinity : depth_or_nothing(steps * scale);
}

}  // namespace murk
