#include "game/particles/effects.hpp"

#include "asset/schema/particle_keys.hpp"

namespace murk {
namespace {

const std::array flame_styles{ParticleStyle{
    .sprite = Sprite::Tongue,
    .count = 12,
    .count_an_area = 10,
    .life = 0.7f,
    .rise = {0.2f, 0.5f},
    .scatter = 0.06f,
    .buoyancy = 1.3f,
    .sway = 0.05f,
    .width = {0.3f, 0.12f},
    .tallness = 1.8f,
    .fade_in = 0.15f,
    .fade_out = 0.45f,
    .colours = {{{190, 130, 40}, {200, 76, 10}, {130, 20, 0}}},
    .glows = true,
}};

const std::array ember_styles{ParticleStyle{
    .count = 20,
    .count_an_area = 2,
    .life = 2.2f,
    .rise = {0.6f, 1.3f},
    .scatter = 0.3f,
    .buoyancy = -0.1f,
    .sway = 0.18f,
    .width = {0.06f, 0.035f},
    .fade_in = 0.05f,
    .fade_out = 0.35f,
    .colours = {{{255, 210, 90}, {255, 110, 20}, {190, 35, 0}}},
    .glows = true,
}};

const std::array mist_styles{ParticleStyle{
    .sprite = Sprite::Cloud,
    .count = 10,
    .count_an_area = 0.14f,
    .life = 10,
    .rise = {0, 0.04f},
    .scatter = 0.14f,
    .sway = 0.1f,
    .width = {3, 4.2f},
    .tallness = 0.5f,
    .fade_in = 0.4f,
    .fade_out = 0.45f,
    .colours = {{{76, 80, 82}, {76, 80, 82}, {76, 80, 82}}},
    .veils = true,
}};

const std::array splash_styles{
    ParticleStyle{
        .count = 26,
        .count_an_area = 30,
        .life = 0.6f,
        .rise = {2.2f, 3.8f},
        .scatter = 1.2f,
        .buoyancy = -9.8f,
        .width = {0.05f, 0.03f},
        .tallness = 1.4f,
        .fade_in = 0.05f,
        .fade_out = 0.3f,
        .colours = {{{255, 255, 255}, {230, 245, 255}, {180, 210, 230}}},
    },
    ParticleStyle{
        .sprite = Sprite::Cloud,
        .count = 5,
        .count_an_area = 4,
        .life = 0.9f,
        .rise = {0.6f, 1.1f},
        .scatter = 0.4f,
        .buoyancy = -0.9f,
        .width = {0.6f, 1.5f},
        .fade_in = 0.12f,
        .fade_out = 0.8f,
        .colours = {{{120, 126, 132}, {108, 118, 124}, {90, 100, 110}}},
        .veils = true,
    },
};

/// Drops that fly out and fall, in a cloud of the same colour.
std::array<ParticleStyle, 2> spatter_styles(Vec3 colour) {
    return {{{
                 .sprite = Sprite::Drop,
                 .count = 16,
                 .life = 0.45f,
                 .rise = {0.2f, 2.6f},
                 .scatter = 1.9f,
                 .buoyancy = -9.8f,
                 .width = {0.055f, 0.025f},
                 .fade_in = 0.02f,
                 .fade_out = 0.02f,
                 .colours = {{colour, colour, colour * 0.7f}},
             },
             {
                 .sprite = Sprite::Cloud,
                 .count = 2,
                 .life = 0.3f,
                 .rise = {-0.2f, 0.3f},
                 .scatter = 0.4f,
                 .width = {0.35f, 0.8f},
                 .fade_in = 0.05f,
                 .fade_out = 0.8f,
                 .colours = {{colour * 0.7f, colour * 0.5f, colour * 0.3f}},
             }}};
}

const std::array spark_styles{ParticleStyle{
    .count = 12,
    .life = 0.3f,
    .rise = {-0.5f, 3},
    .scatter = 2.8f,
    .buoyancy = -9.8f,
    .width = {0.05f, 0.02f},
    .fade_in = 0.02f,
    .fade_out = 0.4f,
    .colours = {{{255, 250, 200}, {255, 190, 70}, {220, 80, 10}}},
    .glows = true,
}};

/// A ball of light that flies apart.
std::array<ParticleStyle, 2> glow_styles(const std::array<Vec3, 3>& colours) {
    return {{{
                 .sprite = Sprite::Cloud,
                 .count = 3,
                 .life = 0.4f,
                 .rise = {-0.6f, 1},
                 .scatter = 1.2f,
                 .buoyancy = 1.5f,
                 .width = {0.6f, 1.1f},
                 .fade_in = 0.03f,
                 .fade_out = 0.7f,
                 .colours = colours,
                 .glows = true,
             },
             {
                 .count = 16,
                 .life = 0.6f,
                 .rise = {-1, 3},
                 .scatter = 2.6f,
                 .buoyancy = -5,
                 .width = {0.07f, 0.03f},
                 .fade_in = 0.02f,
                 .fade_out = 0.4f,
                 .colours = colours,
                 .glows = true,
             }}};
}

/// The pieces of something that breaks, and a little dust.
std::array<ParticleStyle, 2> debris_styles(Vec3 colour, Vec3 dust) {
    std::array<ParticleStyle, 2> styles = spatter_styles(dust);
    styles[0] = {.sprite = Sprite::Drop,
                 .count = 12,
                 .life = 0.8f,
                 .rise = {0, 3},
                 .scatter = 1.8f,
                 .buoyancy = -9.8f,
                 .width = {0.08f, 0.07f},
                 .tallness = 2,
                 .fade_in = 0.02f,
                 .fade_out = 0.02f,
                 .colours = {{colour, colour * 0.7f, colour}}};
    return styles;
}

const std::array splinter_styles = debris_styles({190, 135, 80}, {150, 135, 110});
const std::array shard_styles = debris_styles({215, 240, 255}, {70, 85, 95});
const std::array blood_styles = spatter_styles({200, 14, 10});
const std::array dust_styles = spatter_styles({235, 220, 190});
const std::array slime_styles = spatter_styles({120, 180, 50});
const std::array fire_styles = glow_styles({{{255, 170, 60}, {240, 90, 14}, {140, 24, 0}}});
const std::array frost_styles = glow_styles({{{150, 215, 255}, {60, 130, 240}, {20, 40, 150}}});
const std::array venom_styles = glow_styles({{{170, 240, 80}, {70, 180, 30}, {20, 80, 10}}});

/// These are in the order of `built_in_effects`.
const std::array<std::span<const ParticleStyle>, built_in_effects.size()> effect_styles{
    flame_styles, ember_styles,    mist_styles,  splash_styles, blood_styles,
    dust_styles,  spark_styles,    slime_styles, fire_styles,   frost_styles,
    venom_styles, splinter_styles, shard_styles};

}  // namespace

std::span<const ParticleStyle> built_in_styles(std::string_view effect) {
    for (std::size_t i = 0; i < effect_styles.size(); ++i) {
        if (is_same_effect(built_in_effects[i], effect)) return effect_styles[i];
    }
    return {};
}

}  // namespace murk
