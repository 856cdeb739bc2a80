#pragma once

#include <cstdint>

#include "core/math.hpp"

namespace murk {

enum class LightKind : std::uint8_t { Point, Spot, Sun };

struct Light {
    LightKind kind = LightKind::Point;
    Vec3 position;
    Vec3 direction{0, -1, 0};  // the way it shines
    Vec3 strength;             // linear: how bright it makes white that faces it, 1 m away
    float range = 0;           // metres at which a point or spot has faded to nothing
    float inner_cosine = 1;    // a spot is full inside this cone
    float outer_cosine = 0;    // and dark outside this one
    float flicker = 0;         // the fraction that wavers
    bool baked = true;
    bool shadows = true;
    std::uint32_t condition = 0;  // into Level::conditions
};

/// How bright Blender's Standard view shows white that faces the light, 1 m away.
float strength_of(LightKind kind, float watts);
/// The metres at which a point or spot of this strength is too dim to matter.
float natural_range(Vec3 strength);

/// What one light sends to one point, shadows aside.
struct Illumination {
    Vec3 towards;  // unit vector to the light
    float distance = 0;
    Vec3 strength;  // linear, for a surface that faces it
};

Illumination illuminate(const Light& light, Vec3 point);

/// The multiplier for paint under `linear` light, ambient included. 1 shows the paint as it is;
/// brighter light approaches a limit below 2 instead of burning out.
Vec3 display_light(Vec3 linear);
/// The same, for light that is already sRGB-encoded.
Vec3 limit_light(Vec3 encoded);

}  // namespace murk
