#include "bake/material/glow_layer.hpp"

#include <numeric>

#include "bake/geometry/surface.hpp"

namespace murk {
namespace {

Ref<Image> with_pixels(const Ref<Image>& image) {
    if (!image) return share(Image{"", 1, 1, {{255, 255, 255, 255}}});
    return image->decode ? share(image->decode()) : image;
}

/// The pixel of `image` that lies at this one's middle when it is stretched over `whole`.
Rgba8 stretched_pixel(const Image& image, const Image& whole, std::int64_t x, std::int64_t y) {
    return image.pixels[(2 * y + 1) * image.height / (2 * whole.height) * image.width +
                        (2 * x + 1) * image.width / (2 * whole.width)];
}

Image layer_pixels(Image layer, const SourceMaterial& source, bool is_glow) {
    std::array<float, 256> linear{};
    for (std::size_t i = 0; i < linear.size(); ++i) linear[i] = srgb_decode(float(i) / 255);
    const auto light_of = [&](Rgba8 c) { return Vec3{linear[c.r], linear[c.g], linear[c.b]}; };
    const Ref<Image> base = with_pixels(source.image), glow = with_pixels(source.emission_image);
    layer.pixels.reserve(std::size_t(layer.width) * layer.height);
    std::optional<std::pair<Rgba8, Rgba8>> last;  // encoding is slow, and runs are common
    for (int y = 0; y < layer.height; ++y) {
        for (int x = 0; x < layer.width; ++x) {
            const std::pair now{stretched_pixel(*base, layer, x, y),
                                stretched_pixel(*glow, layer, x, y)};
            if (std::exchange(last, now) == now) {
                layer.pixels.push_back(layer.pixels.back());
                continue;
            }
            const Vec3 emitted = light_of(now.second) * source.emission;
            const Vec3 both = emitted + light_of(now.first) * Vec3{source.base_colour};
            const Vec3 alone = srgb_encode(glm::min(emitted, 1.0f));
            const Vec3 shown = is_glow ? alone : srgb_encode(glm::min(both, 1.0f)) - alone;
            layer.pixels.push_back(to_rgba8(shown * 255.0f));
            layer.pixels.back().a = now.first.a;
        }
    }
    return layer;
}

Ref<Image> layer_image(const SourceMaterial& source, bool is_glow) {
    const Image& first = *(source.emission_image ? source.emission_image : source.image);
    const Image& second = source.image ? *source.image : first;
    const auto area = [](const Image& image) { return std::int64_t{image.width} * image.height; };
    const Image& larger = area(first) > area(second) ? first : second;
    Image layer{larger.name, larger.width, larger.height};
    // Where there is room, the pixels of both images get whole texels.
    const std::int64_t width = std::lcm(std::int64_t{first.width}, second.width);
    const std::int64_t height = std::lcm(std::int64_t{first.height}, second.height);
    if (std::max(width, height) <= 256) layer = {larger.name, int(width), int(height)};
    layer.decode = [layer, source, is_glow] { return layer_pixels(layer, source, is_glow); };
    return share(std::move(layer));
}

}  // namespace

bool only_emits(const SourceMaterial& source) {
    return largest_of(source.emission) > 0 && largest_of(Vec3{source.base_colour}) < 0.01f &&
           (!source.image || source.alpha_mode == AlphaMode::Opaque);
}

bool needs_glow_layer(const SourceMaterial& source) {
    return largest_of(source.emission) > 0 && source.image != source.emission_image &&
           !only_emits(source);
}

GlowLayers split_glow(const SourceMaterial& source) {
    SourceMaterial lit = source;
    lit.base_colour = {1, 1, 1, source.base_colour.a};
    lit.emission = Vec3{0};
    lit.emission_image = nullptr;
    SourceMaterial glow = lit;
    lit.image = layer_image(source, false);
    glow.image = layer_image(source, true);
    return {lit, glow};
}

}  // namespace murk
