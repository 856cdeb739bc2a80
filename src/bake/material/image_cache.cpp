#include "bake/material/image_cache.hpp"

#include "core/format.hpp"
#include "import/image/image.hpp"

namespace murk {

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

const ImageCache::Alphas& ImageCache::alphas(const Ref<Image>& image, const Place& place) {
    const auto [known, is_new] = alphas_.try_emplace(image);
    Alphas& occurs = known->second;
    if (!image) occurs.back() = true;
    if (image && is_new) {
        const Ref<Image> whole = decoded(image, place);
        for (const Rgba8 pixel : whole->pixels) occurs[pixel.a] = true;
    }
    return occurs;
}

}  // namespace murk
