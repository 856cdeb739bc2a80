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

/// A layer's encoded colour, from the linear base colour and glow.
using LayerColour = Vec3 (*)(Vec3 base, Vec3 emitted);

Vec3 glow_alone(Vec3 /*base*/, Vec3 emitted) {
    return srgb_encode(glm::min(emitted, 1.0f));
}

Vec3 lit_under_white(Vec3 base, Vec3 emitted) {
    return srgb_encode(glm::min(base + emitted, 1.0f)) - glow_alone(base, emitted);
}

/// What `paint` must multiply for the sum to be right. The picture saturates by itself.
Vec3 lit_under(float paint, Vec3 base, Vec3 emitted) {
    const Vec3 painted = srgb_decode(srgb_encode(base) * paint), glow = glm::min(emitted, 1.0f);
    return (srgb_encode(painted + glow) - srgb_encode(glow)) / paint;
}

Vec3 lit_under_dark(Vec3 base, Vec3 emitted) {
    return lit_under(bright_paint, base, emitted);
}

Vec3 rest_under_bright(Vec3 base, Vec3 emitted) {
    const Vec3 dark = lit_under_dark(base, emitted);
    const Vec3 has_room{glm::lessThan(glow_alone(base, emitted) + dark * bright_paint, Vec3{1})};
    return glm::max(lit_under(1, base, emitted) - dark, 0.0f) * has_room;
}

Image layer_pixels(Image layer, const SourceMaterial& source, LayerColour colour_of) {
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
            const Vec3 shown = colour_of(light_of(now.first) * Vec3{source.base_colour},
                                         light_of(now.second) * source.emission);
            layer.pixels.push_back(to_rgba8(shown * 255.0f));
            layer.pixels.back().a = now.first.a;
        }
    }
    return layer;
}

Ref<Image> layer_image(const SourceMaterial& source, LayerColour colour_of) {
    const Image& first = *(source.emission_image ? source.emission_image : source.image);
    const Image& second = source.image ? *source.image : first;
    const auto area = [](const Image& image) { return std::int64_t{image.width} * image.height; };
    const Image& larger = area(first) > area(second) ? first : second;
    Image layer{larger.name, larger.width, larger.height};
    // Where there is room, the pixels of both images get whole texels.
    const std::int64_t width = std::lcm(std::int64_t{first.width}, second.width);
    const std::int64_t height = std::lcm(std::int64_t{first.height}, second.height);
    if (std::max(width, height) <= 256) layer = {larger.name, int(width), int(height)};
    layer.decode = [layer, source, colour_of] { return layer_pixels(layer, source, colour_of); };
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

GlowLayers split_glow(const SourceMaterial& source, bool is_painted) {
    const auto layer = [&](LayerColour colour_of) {
        SourceMaterial made = source;
        made.base_colour = {1, 1, 1, source.base_colour.a};
        made.image = layer_image(source, colour_of);
        made.emission = Vec3{0};
        made.emission_image = nullptr;
        return made;
    };
    if (!is_painted) return {layer(lit_under_white), layer(glow_alone), std::nullopt};
    return {layer(lit_under_dark), layer(glow_alone), layer(rest_under_bright)};
}

}  // namespace murk
