// The particle styles of each effect.
#pragma once

#include <array>
#include <span>

#include "core/math.hpp"
#include "game/particles/sprites.hpp"

namespace murk {

/// One sort of particle. Lengths are metres at a `size` of 1.
struct ParticleStyle {
    Sprite sprite = Sprite::Speck;
    float count = 0;          // alive at once, at a `rate` of 1
    float count_an_area = 0;  // more for each square metre of the emitter's floor
    float life = 1;           // seconds; each lives up to a quarter more or less
    Vec2 rise;                // m/s upwards at birth: the least and the most
    float scatter = 0;        // m/s sideways at birth, at most
    float buoyancy = 0;       // m/s² upwards
    float sway = 0;           // how far it weaves from side to side by the end of its life
    Vec2 width;               // at birth and at death
    float tallness = 1;       // its height over its width
    float fade_in = 0.1f;     // `fade_in` and `fade_out` are shares of its life.
    float fade_out = 0.5f;
    std::array<Vec3, 3> colours;  // 0..255 at birth, in middle age and at death
    bool glows = false;           // If this is false, the level's light tints it.
    bool veils = false;           // It is large and faint, and counts against `most_mist`.
};

/// Throws a ContentError for an unknown effect.
std::span<const ParticleStyle> styles_of(std::string_view effect);

}  // namespace murk
