#pragma once

#include <array>
#include <map>

#include "core/problem.hpp"
#include "import/source_scene.hpp"

namespace murk {

/// Decodes a scene's large images as they are needed, and holds only the last.
class ImageCache {
public:
    using Alphas = std::array<bool, 256>;  // whether each value occurs

    explicit ImageCache(Problems& problems) : problems_(problems) {}

    /// `image` with its pixels, or with a warning at `place`, a placeholder if it is damaged.
    Ref<Image> decoded(const Ref<Image>& image, const Place& place);
    /// Keeps the result, so an image is not decoded for each material. A null image is solid.
    const Alphas& alphas(const Ref<Image>& image, const Place& place);

private:
    Problems& problems_;
    Ref<Image> last_, last_decoded_;
    std::map<Ref<Image>, Alphas> alphas_;
};

}  // namespace murk
