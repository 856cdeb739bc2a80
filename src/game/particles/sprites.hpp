// The pictures that particles are drawn with.
#pragma once

#include "asset/material.hpp"

namespace murk {

enum class Sprite : std::uint8_t { Tongue, Speck, Cloud, Drop };

/// All but a drop add their light to the picture. Lives as long as the program.
const Material& sprite_material(Sprite sprite);

}  // namespace murk
