// The pictures that particles are drawn with.
#pragma once

#include "asset/material.hpp"

namespace murk {

enum class Sprite : std::uint8_t { Tongue, Speck, Cloud, Drop, Streak, Flake };

/// Is true of the blends in which black leaves the picture as it is.
constexpr bool fades_by_colour(Blend blend) {
    return blend != Blend::Opaque && blend != Blend::Average;
}

/// Returns a material that lasts as long as the program. All but the drop are additive.
const Material& sprite_material(Sprite sprite);

}  // namespace murk
