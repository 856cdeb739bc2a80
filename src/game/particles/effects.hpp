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

    // Only the maker's own styles have these.
    const Material* own = nullptr;  // in place of the sprite's
    float burst = 0;                // how many a puff has
    float spread = 0;  // 1 - the cosine of the cone that it sets off in, at a speed within `rise`
    float streak = 0;  // seconds of flight that it is stretched over
    IVec2 frames{1};   // across and down its picture
    float frames_a_second = 0;  // 0 plays them once

    [[nodiscard]] const Material& material() const {
        return own != nullptr ? *own : sprite_material(sprite);
    }
};

/// Is empty for an unknown effect.
std::span<const ParticleStyle> built_in_styles(std::string_view effect);

}  // namespace murk
