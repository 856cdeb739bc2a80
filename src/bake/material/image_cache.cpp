#include "bake/material/image_cache.hpp"

#include "core/format.hpp"
#include "import/image/image.hpp"

namespace murk {
namespace {

ImageCache::Summary summarise(const Image& image) {
    std::array<bool, 256> occurs{};
    for (const Rgba8 pixel : image.pixels) occurs[pixel.a] = true;
    return {occurs};
}

}  // namespace

Ref<Image> ImageCache::decoded(const Ref<Image>& image, const Place& place) {
    if (!image->decode) return image;
    if (image == last_) return last_decoded_;
    last_ = image;
    last_decoded_.reset();
    try {
        last_decoded_ = share(image->decode());
    } catch (const ContentError& error) {
        problems_.warn(place, format_text("a chequer stands in for the texture '{:.300}': {}",
                                          image->name, error.problem().message));
        last_decoded_ = placeholder_image();
    }
    return last_decoded_;
}

const ImageCache::Summary& ImageCache::summary(const Ref<Image>& image, const Place& place) {
    const auto [known, is_new] = summaries_.try_emplace(image);
    if (is_new && image) known->second = summarise(*decoded(image, place));
    if (!image) known->second.alphas.back() = true;
    return known->second;
}

}  // namespace murk
