#include "asset/material.hpp"

#include "core/serial.hpp"

namespace murk {

void validate(const Texture& texture) {
    require(texture.width > 0 && texture.height > 0 &&
                texture.texels.size() == std::size_t(texture.width) * std::size_t(texture.height),
            "a texture is not the size it claims");
}

void validate(const Material& material) {
    for (const Ref<Texture>& frame : material.frames) {
        require(frame != nullptr, "a material lacks a texture");
        validate(*frame);
    }
    require(material.blend <= Blend::Quarter && material.wrap_u <= Wrap::Mirror &&
                material.wrap_v <= Wrap::Mirror,
            "a material has an unknown mode");
    require(
        is_finite({material.scroll, material.frames_per_second}) && material.frames_per_second >= 0,
        "a material has an impossible speed");
}

}  // namespace murk
