#include "game/particles/own_effects.hpp"

#include <forward_list>

#include "core/choice.hpp"
#include "core/text.hpp"

namespace murk {

struct OwnEffects {
    struct Effect {
        const Properties* sheet = nullptr;
        ParticleStyle style;
        Material material;
    };
    std::forward_list<Effect> made;
};

namespace {

std::size_t choice_in(const KeyValues& values, std::string_view key) {
    return require_one_of(key, values.text(key), find_exact_key(values.keys, key)->choices);
}

Vec2 ends_of(const KeyValues& values, std::string_view key) {
    const std::vector<double> list = parse_numbers(values.text(key)).value_or(std::vector{0.0});
    return {list.front(), list.back()};
}

/// A shape's soft edge is dark, which only blends that add or subtract can hide. This stipples it.
void stipple(Texture& texture) {
    Random random;
    for (Texel& texel : texture.texels) texel = (texel & 31U) > 2 + random.below(14) ? 0xffff : 0;
}

void read_effect(const Content& content, OwnEffects::Effect& effect) {
    const KeyValues values{particle_keys(), *effect.sheet};
    ParticleStyle& style = effect.style;
    style.sprite = static_cast<Sprite>(choice_in(values, "shape"));
    style.own = &effect.material;
    style.life = values.number("life");
    style.count = values.number("rate") * style.life;
    style.burst = values.number("burst");
    style.rise = ends_of(values, "speed");
    style.spread = 1 - portable::cos(glm::radians(values.number("spread")));
    style.buoyancy = -values.number("gravity");
    style.sway = values.number("sway");
    style.streak = values.number("streak");
    style.width = ends_of(values, "size");
    // A fade of no length would divide by zero.
    style.fade_in = std::max(values.number("fade_in"), 1e-4f);
    style.fade_out = std::max(values.number("fade_out"), 1e-4f);
    style.glows = values.flag("glow");
    std::vector<std::string> colours = get_texts(values.given, "colour");
    if (colours.empty()) colours.push_back(values.text("colour"));
    for (std::size_t i = 0; i < style.colours.size(); ++i) {
        const auto at = [&](std::size_t index) {
            return to_vec3(parse_colour(colours[index]).value_or(Rgba8{}));
        };
        const std::size_t halves = i * (colours.size() - 1);
        style.colours[i] = (at(halves / 2) + at((halves + 1) / 2)) / 2.0f;
    }

    Material& material = effect.material = sprite_material(style.sprite);
    material.blend = static_cast<Blend>(choice_in(values, "blend"));
    Texture texture = *material.frames.front();
    if (const std::string picture = values.text("picture"); !picture.empty()) {
        texture = *content.get<Texture>(picture);
        if (material.blend != Blend::Opaque) blend_wholly(texture, material.blend);
        style.frames = {values.whole("frames"), values.whole("rows")};
        style.frames_a_second = values.number("fps");
        const Vec2 frame = Vec2{texture.width, texture.height} / Vec2{style.frames};
        style.tallness = frame.y / frame.x;
    } else {
        if (!fades_by_colour(material.blend)) stipple(texture);
        style.veils = style.sprite == Sprite::Cloud && !style.glows;
    }
    material.frames.front() = share(std::move(texture));
}

}  // namespace

std::span<const ParticleStyle> styles_of(const World& world, std::string_view effect) {
    const Sheets& own = world.content.info().particles;
    for (const auto& [name, sheet] : own) {
        if (!is_same_effect(name, effect)) continue;
        std::shared_ptr<OwnEffects>& effects = world.caches.own_effects;
        if (!effects) effects = std::make_shared<OwnEffects>();
        for (const OwnEffects::Effect& made : effects->made) {
            if (made.sheet == &sheet) return {&made.style, 1};
        }
        OwnEffects::Effect& made = effects->made.emplace_front();
        made.sheet = &sheet;
        read_effect(world.content, made);
        return {&made.style, 1};
    }
    const std::span<const ParticleStyle> styles = built_in_styles(effect);
    if (styles.empty()) throw ContentError{{}, fault_in_effect(own, effect)};
    return styles;
}

}  // namespace murk
