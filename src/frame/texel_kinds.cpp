#include "frame/texel_kinds.hpp"

#include <algorithm>

namespace murk {

TexelKindCache::TexelKindCache() {
    // A texture that comes into view should seldom cost an allocation.
    entries_.reserve(512);
}

TexelKinds TexelKindCache::of(const Material& material) {
    TexelKinds all;
    for (const Ref<Texture>& frame : material.frames) {
        const TexelKinds kinds = of(frame);
        all.holes |= kinds.holes;
        all.unblended |= kinds.unblended;
    }
    return all;
}

TexelKinds TexelKindCache::of(const Ref<Texture>& texture) {
    const auto place = [&] {
        return std::ranges::lower_bound(entries_, texture.get(), {}, &Entry::address);
    };
    if (const auto found = place();
        found != entries_.end() && found->address == texture.get() && !found->texture.expired())
        return found->kinds;

    TexelKinds kinds;
    for (const Texel texel : texture->texels) {
        kinds.holes |= texel == 0;
        kinds.unblended |= texel != 0 && texel < texel_blend_bit;
    }
    std::erase_if(entries_, [](const Entry& entry) { return entry.texture.expired(); });
    entries_.insert(place(), {texture.get(), texture, kinds});
    return kinds;
}

}  // namespace murk
