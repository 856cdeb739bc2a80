#include "game/particles/sprites.hpp"

#include <algorithm>
#include <array>
#include "core/random.hpp"

namespace murk {
namespace {

/// `shade` gives 0..1 for x and y in -1..1, with y up.
template <class Shade>
Material paint_sprite(std::string name, int side, Shade shade, Blend blend = Blend::Add) {
    Texture texture{side, side};
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const Vec2 place = (Vec2{column, side - 1 - row} + 0.5f) * (2.0f / side) - 1.0f;
            const auto grey = std::lround(31 * std::clamp(shade(place), 0.0f, 1.0f));
            texture.texels.push_back(
                grey == 0 ? 0 : static_cast<Texel>(texel_blend_bit | grey * 0x421));
        }
    }
    return {.name = std::move(name),
            .frames = {share(std::move(texture))},
            .wrap_u = Wrap::Clamp,
            .wrap_v = Wrap::Clamp,
            .blend = blend,
            .double_sided = true,
            .unlit = true};
}

/// Returns smooth noise in 0..1, with a bump every unit.
float lumps(Vec2 place) {
    const Vec2 cell = glm::floor(place), share = glm::smoothstep(0.0f, 1.0f, place - cell);
    const auto at = [&](float x, float y) {
        return Random{static_cast<std::uint64_t>((cell.x + x + 50) * 100 + cell.y + y + 50)}.unit();
    };
    return glm::mix(glm::mix(at(0, 0), at(1, 0), share.x), glm::mix(at(0, 1), at(1, 1), share.x),
                    share.y);
}

float shade_tongue(Vec2 place) {
    const float height = (place.y + 1) / 2;
    const float half_width = 2.5f * std::sqrt(height) * (1 - height);
    const float off_centre = std::abs(place.x - 0.25f * height * portable::sin(height * 7));
    return (half_width - off_centre) * 1.5f;
}

float shade_speck(Vec2 place) {
    return 1.9f - 1.7f * glm::length(place);
}

float shade_drop(Vec2 place) {
    return glm::length(place) < 1 ? 0.85f + 0.2f * place.y : 0;
}

float shade_cloud(Vec2 place) {
    const float body = 1 - glm::smoothstep(0.0f, 1.0f, glm::length(place));
    return body * (0.45f + 0.55f * lumps(place * 2.5f) + 0.25f * lumps(place * 6.0f));
}

float shade_streak(Vec2 place) {
    return 0.7f - 0.35f * place.y;
}

/// Weather has too many faces to sort among glass, so it is drawn before all else that blends.
Material unsorted(Material material) {
    material.second_pass = true;
    return material;
}

}  // namespace

const Material& sprite_material(Sprite sprite) {
    static const std::array materials{paint_sprite("tongue", 16, shade_tongue),
                                      paint_sprite("speck", 4, shade_speck),
                                      paint_sprite("cloud", 32, shade_cloud),
                                      paint_sprite("drop", 4, shade_drop, Blend::Opaque),
                                      unsorted(paint_sprite("streak", 8, shade_streak)),
                                      unsorted(paint_sprite("flake", 4, shade_drop))};
    return materials[static_cast<std::size_t>(sprite)];
}

}  // namespace murk
