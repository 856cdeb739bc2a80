#include "asset/light.hpp"

#include <algorithm>

#include "core/colour.hpp"

namespace murk {

float strength_of(LightKind kind, float watts) {
    return watts / (kind == LightKind::Sun ? pi : 4 * pi * pi);
}

float natural_range(Vec3 strength) {
    constexpr float faintest = 0.01f;  // linear
    return std::max(std::sqrt(std::max({strength.r, strength.g, strength.b}) / faintest), 2.0f);
}

Illumination illuminate(const Light& light, Vec3 point) {
    if (light.kind == LightKind::Sun) return {-light.direction, infinity, light.strength};

    const Vec3 offset = light.position - point;
    const float squared = length_squared(offset);
    Illumination result{normalize_or(offset, up), std::sqrt(squared), Vec3{0}};
    if (result.distance >= light.range) return result;

    constexpr float bulb_radius = 0.25f;  // metres; keeps a vertex at the light finite
    const float reach = squared / (light.range * light.range);
    float fade = (1 - reach * reach) * (1 - reach * reach);
    if (light.kind == LightKind::Spot) {
        const float along = glm::dot(-result.towards, light.direction) - light.outer_cosine;
        const float cone = along / std::max(light.inner_cosine - light.outer_cosine, 1e-3f);
        fade *= std::clamp(cone, 0.0f, 1.0f) * std::clamp(cone, 0.0f, 1.0f);
    }
    result.strength = light.strength * (fade / std::max(squared, bulb_radius * bulb_radius));
    return result;
}

Vec3 display_light(Vec3 linear) {
    return limit_light(srgb_encode(linear));
}

Vec3 limit_light(Vec3 encoded) {
    const float brightest = std::max({encoded.r, encoded.g, encoded.b});
    if (brightest <= 1) return encoded;
    // Scaling all three channels alike keeps torchlight orange right up to the flame.
    constexpr float headroom = 0.9f;
    const float excess = brightest - 1;
    return encoded * ((1 + headroom * excess / (headroom + excess)) / brightest);
}

}  // namespace murk
