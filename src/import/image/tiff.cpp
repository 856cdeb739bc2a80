#include <algorithm>

#include "import/image/formats.hpp"
#include "import/image/tiff_file.hpp"

namespace murk {
namespace {

/// Up to four colour channels, then alpha. Unpremultiplying needs more than eight bits.
using WideTexel = std::array<std::uint16_t, 5>;
constexpr int wide_alpha = 4;
constexpr float wide_full = 65535;

/// Turns stored pixels so that the top row comes first, and gives the size that results.
template <class Pixel>
IVec2 turn_upright(std::vector<Pixel>& pixels, const TiffFile& file) {
    const IVec2 stored{file.width, file.height};
    if (file.orientation < 2 || file.orientation > 8) return stored;
    const bool transposed = file.orientation > 4;
    const int corner = (file.orientation - 1) % 4;  // of the first pixel, clockwise from top left
    const IVec2 size = transposed ? IVec2{stored.y, stored.x} : stored;
    std::vector<Pixel> upright(pixels.size());
    for (int i = 0; i < std::ssize(pixels); ++i) {
        IVec2 at{i % stored.x, i / stored.x};
        if (transposed) std::swap(at.x, at.y);
        if (corner == 1 || corner == 2) at.x = size.x - 1 - at.x;
        if (corner >= 2) at.y = size.y - 1 - at.y;
        upright[at.y * size.x + at.x] = pixels[i];
    }
    pixels = std::move(upright);
    return size;
}

/// A palette's indices are kept as they are.
std::vector<WideTexel> read_wide_texels(TiffFile& file) {
    std::vector<WideTexel> texels;
    file.read([&](std::size_t first, int channel, std::span<const float> samples) {
        const bool is_alpha = channel == file.alpha_channel;
        if (!is_alpha && channel >= file.colour_channels()) return;
        const bool is_index = !is_alpha && file.colours == TiffFile::Colours::Palette;
        const float scale = is_index ? 1 : wide_full / file.full_scale();
        texels.resize(std::max(texels.size(), first + samples.size()), {0, 0, 0, 0, 65535});
        for (const float sample : samples) {
            const float value = sample > 0 ? std::min(sample * scale + 0.5f, wide_full) : 0;
            texels[first++][is_alpha ? wide_alpha : channel] = static_cast<std::uint16_t>(value);
        }
    });
    return texels;
}

/// As 0..1.
Vec3 texel_colour(const WideTexel& texel, const TiffFile& file) {
    const Vec3 first_three = Vec3{texel[0], texel[1], texel[2]} / wide_full;
    switch (file.colours) {
        case TiffFile::Colours::Grey: return Vec3{first_three.x};
        case TiffFile::Colours::InvertedGrey: return Vec3{1 - first_three.x};
        case TiffFile::Colours::Cmyk:
            return (1.0f - first_three) * (1 - static_cast<float>(texel[3]) / wide_full);
        case TiffFile::Colours::Palette: {
            const auto& [red, green, blue] = file.palette;
            return Vec3{red[texel[0]], green[texel[0]], blue[texel[0]]} / wide_full;
        }
        default: return first_three;
    }
}

/// Some writers fill the 16-bit palette with 8-bit colours.
float palette_gain(const TiffFile& file) {
    const auto is_narrow = [](std::span<const std::uint16_t> channel) {
        return !channel.empty() && std::ranges::max(channel) < 256;
    };
    return std::ranges::all_of(file.palette, is_narrow) ? 257 : 1;
}

/// A mask that is pasted into a render keeps the render's "premultiplied" tag. Dividing by it would
/// leave a bright fringe round the foreground.
bool is_truly_premultiplied(const std::vector<WideTexel>& texels, const TiffFile& file) {
    if (!file.premultiplied) return false;
    const auto shows_background = [&](const WideTexel& texel) {
        return texel[wide_alpha] == 0 && length_squared(texel_colour(texel, file)) > 1e-3f;
    };
    return std::ranges::count_if(texels, shows_background) <= std::ssize(texels) / 100;
}

}  // namespace

bool is_tiff(ByteView bytes) {
    using namespace std::string_view_literals;
    const std::string_view start = text_of(bytes).substr(0, 4);
    return start == "II*\0"sv || start == "MM\0*"sv || start == "II+\0"sv || start == "MM\0+"sv;
}

Image decode_tiff(ByteView bytes, const Place& place) {
    TiffFile file{bytes, place};
    const std::vector<WideTexel> texels = read_wide_texels(file);
    const float gain = palette_gain(file);
    const bool premultiplied = is_truly_premultiplied(texels, file);

    Image image;
    image.pixels.reserve(texels.size());
    for (const WideTexel& texel : texels) {
        const float alpha = static_cast<float>(texel[wide_alpha]) / wide_full;
        Vec3 colour = texel_colour(texel, file) * gain;
        if (premultiplied && alpha > 0) colour /= alpha;
        if (file.floating) colour = srgb_encode(colour);  // renderers write floats as linear light
        image.pixels.push_back(to_rgba8(colour * 255.0f));
        image.pixels.back().a = static_cast<std::uint8_t>(std::lround(alpha * 255));
    }
    const IVec2 size = turn_upright(image.pixels, file);
    image.width = size.x;
    image.height = size.y;
    return image;
}

DepthImage decode_tiff_depth(ByteView bytes, float scale, const Place& place) {
    TiffFile file{bytes, place};
    DepthImage depth;
    file.read([&](std::size_t first, int channel, std::span<const float> samples) {
        if (channel != 0) return;
        depth.metres.resize(std::max(depth.metres.size(), first + samples.size()));
        for (const float sample : samples) {
            depth.metres[first++] = file.floating
                                        ? depth_or_nothing(sample)
                                        : depth_of_steps(sample, file.full_scale(), scale);
        }
    });
    const IVec2 size = turn_upright(depth.metres, file);
    depth.width = size.x;
    depth.height = size.y;
    return depth;
}

}  // namespace murk
