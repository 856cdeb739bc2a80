#include "ui/widgets/blended_pictures.hpp"

namespace murk {

Ref<Texture> BlendedPictures::get(const Content& content, const std::string& name, Blend blend) {
    std::pair key{name, blend};
    if (const auto known = copies_.find(key); known != copies_.end()) return known->second;
    Texture copy = *content.get<Texture>(name);
    blend_wholly(copy, blend);
    return copies_[std::move(key)] = share(std::move(copy));
}

}  // namespace murk
