#pragma once

#include "asset/content.hpp"

namespace murk {

/// As on the console, a blend mode acts only on the texels that are marked for it. This keeps
/// copies of pictures with every texel marked.
class BlendedPictures {
public:
    /// `blend` must not be opaque. Throws a ContentError if there is no such picture.
    Ref<Texture> get(const Content& content, const std::string& name, Blend blend);
    void clear() { copies_.clear(); }

private:
    std::map<std::pair<std::string, Blend>, Ref<Texture>> copies_;
};

}  // namespace murk
