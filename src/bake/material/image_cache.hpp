#pragma once

#include <array>
#include <map>

#include "core/problem.hpp"
#include "import/source_scene.hpp"

namespace murk {

/// Decodes a scene's large images as they are needed, and holds only the last.
class ImageCache {
public:
    /// What materials ask of an image, so that it need not be decoded for each of them.
    struct Summary {
        std::array<bool, 256> alphas{};  // whether each value occurs
    };

    explicit ImageCache(Problems& problems) : problems_(problems) {}

    /// `image` with its pixels, or with a warning at `place`, a placeholder if it is damaged.
    Ref<Image> decoded(const Ref<Image>& image, const Place& place);
    /// No image counts as solid white.
    const Summary& summary(const Ref<Image>& image, const Place& place);

private:
    Problems& problems_;
    Ref<Image> last_, last_decoded_;
    std::map<Ref<Image>, Summary> summaries_;
};

}  // namespace murk
