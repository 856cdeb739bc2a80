#pragma once

#include "asset/material.hpp"

namespace murk {

/// What a material's textures hold, over all its frames.
struct TexelKinds {
    bool holes = false;
    bool unblended = false;  // texels that stay opaque on a blended material
};

/// Reads each texture once.
class TexelKindCache {
public:
    TexelKindCache();

    TexelKinds of(const Material& material);

private:
    struct Entry {
        const Texture* address;
        std::weak_ptr<const Texture> texture;  // expires if the address could be another's
        TexelKinds kinds;
    };

    TexelKinds of(const Ref<Texture>& texture);

    std::vector<Entry> entries_;  // by address
};

}  // namespace murk
