// The kind `light`: a point or a spot that is not baked, and that scripts can move and change.
#pragma once

#include "game/base/entity_kind.hpp"

namespace murk {

struct LightSource {
    bool on = true;
    Rgba8 colour;
    float power = 0;  // watts
    float range = 0;  // metres; 0 leaves it to the power
    float cone = 0;   // degrees from side to side; 0 shines all round
    float softness = 0;
    float flicker = 0;
    bool shadows = true;
    std::string blink;
};

inline constexpr float most_watts = 1e6;

Schema light_entity_keys();
/// Lamps and scenery have this key too.
KeySpec blink_key();

void check_light(const World& world, const Properties& parameters);
void add_light(World& world, Entity entity);
void serialize_light(Archive archive, World& world, Entity entity);

/// Turns an entity's placement so that its -Z is the way that the entity faces.
Placement aim_of_light(const World& world, Entity entity, Placement place);

/// Describes a light that shines along the -Z of `aim`, as it is while it is on.
Light light_from(const World& world, const LightSource& source, const Placement& aim);

}  // namespace murk
