#include "bake/light/lamps.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "game/kinds.hpp"

namespace murk {
namespace {

constexpr float lumens_per_watt = 683;
constexpr float strongest_lamp = 1e12f;  // Sums of such strengths stay finite.

/// As Blender's light panel shows it: watts, or a sun's watts a square metre.
float watts_of(const Lamp& lamp) {
    const float intensity = std::clamp(lamp.source.intensity, 0.0f, 1e20f);
    if (lamp.in_watts) return intensity;
    return intensity / lumens_per_watt * (lamp.source.kind == LightKind::Sun ? 1 : 4 * pi);
}

float without_white_out(const Lamp& lamp, float strength, const Aabb& bounds, Problems& problems) {
    constexpr float blinding = 10;
    const bool sun = lamp.source.kind == LightKind::Sun;
    if (!sun && bounds.empty()) return std::min(strength, strongest_lamp);
    const Vec3 position{lamp.world[3]};
    const float furthest =
        sun ? 1
            : std::max(length_squared(glm::max(position - bounds.min, bounds.max - position)),
                       4.0f);
    if (strength <= blinding * furthest) return strength;
    problems.warn(lamp.place,
                  format_text("at {:.0f} W this light would white out the whole level, so it is "
                              "dimmed; lower its power (a sun is about 3, a lamp 200 W) and export "
                              "with Lighting Mode at Standard",
                              watts_of(lamp)));
    return sun ? 1 : furthest / 4;
}

Light convert_lamp(const Lamp& lamp, float strength) {
    const SourceLight& source = lamp.source;
    Light light{source.kind, Vec3{lamp.world[3]}, normalize_or(-Vec3{lamp.world[2]}, -up),
                glm::clamp(source.colour, 0.0f, 1.0f) * strength};
    if (source.kind != LightKind::Sun) {
        light.range = natural_range(light.strength);
        if (source.range > 0) light.range = std::min(light.range, source.range);
    }
    light.inner_cosine = portable::cos(source.inner_cone);
    light.outer_cosine = portable::cos(source.outer_cone);
    light.flicker = get_number(lamp.markup, "flicker", 0);
    light.baked = !lamp.is_entity && !get_bool(lamp.markup, "dynamic", false);
    if (lamp.is_entity) light.range = 0;
    light.condition = lamp.condition;
    light.shadows = light.baked && get_bool(lamp.markup, "shadow", true);
    return light;
}

/// One candle among torches is meant; a level of nothing else was exported in the wrong units.
void warn_if_all_faint(const std::vector<Lamp>& lamps, float exposure, Problems& problems) {
    const auto power = [&](const Lamp& lamp) {
        return watts_of(lamp) * exposure / (lamp.source.kind == LightKind::Sun ? 0.05f : 5);
    };
    const Lamp& brightest = *std::ranges::max_element(lamps, {}, power);
    if (power(brightest) >= 1 || power(brightest) == 0) return;
    problems.warn(brightest.place,
                  format_text("the level's brightest light comes to only {:.2g} W, so it will "
                              "barely show; export with Lighting Mode at Standard, not Unitless or "
                              "Raw, or raise the lights' power or bake.exposure",
                              watts_of(brightest)));
}

}  // namespace

bool holds_watts(std::string_view generator) {
    const auto version = blender_exporter_version(generator);
    return version && *version < std::pair{3, 4};
}

std::vector<Light> convert_lamps(const std::vector<Lamp>& lamps, float exposure, const Aabb& bounds,
                                 bool as_rendered, Problems& problems) {
    std::vector<Light> lights;
    lights.reserve(lamps.size());
    for (const Lamp& lamp : lamps) {
        const float strength = strength_of(lamp.source.kind, watts_of(lamp)) * exposure;
        lights.push_back(
            convert_lamp(lamp, as_rendered ? std::min(strength, strongest_lamp)
                                           : without_white_out(lamp, strength, bounds, problems)));
    }
    if (!lamps.empty() && !as_rendered) warn_if_all_faint(lamps, exposure, problems);
    return lights;
}

void describe_lamp(const SourceLight& source, bool in_watts, Properties& parameters) {
    const Schema& keys = light_kind.keys;
    const auto offer = [&](const char* name, double number) {
        const KeySpec& key = *find_exact_key(keys, name);
        parameters.try_emplace(name, std::clamp(number, key.low, key.high));
    };
    offer("power", watts_of({.source = source, .in_watts = in_watts}));
    if (source.range > 0) offer("range", source.range);
    if (source.kind == LightKind::Spot) {
        offer("cone", glm::degrees(2 * source.outer_cone));
        offer("softness", 1 - source.inner_cone / std::max(source.outer_cone, 1e-6f));
    }
    const Rgba8 colour = to_rgba8(srgb_encode(glm::clamp(source.colour, 0.0f, 1.0f)) * 255.0f);
    parameters.try_emplace("colour", colour_text(colour));
}

BoxTree lit_spaces(const std::vector<Light>& lights) {
    constexpr float everywhere = 1e12f, rounding = 1;  // metres
    std::vector<Aabb> boxes;
    for (const Light& light : lights) {
        const float range = light.kind == LightKind::Sun ? everywhere : light.range + rounding;
        boxes.push_back(Aabb{light.position, light.position}.grown(Vec3{range}));
    }
    return BoxTree{boxes};
}

void set_default_light(Level& level, float exposure) {
    const auto sun = [&](Vec3 from, Vec3 strength, bool shadows) {
        return Light{.kind = LightKind::Sun,
                     .direction = -glm::normalize(from),
                     .strength = strength * exposure,
                     .shadows = shadows};
    };
    const Vec3 key{0.33f, 0.8f, 0.5f};
    level.ambient = Vec3{0.16f};
    level.lights = {sun(key, Vec3{0.42f}, true), sun(key, Vec3{0.4f}, false),
                    sun({-0.9f, 0.05f, -0.2f}, Vec3{0.29f}, false)};
}

}  // namespace murk
