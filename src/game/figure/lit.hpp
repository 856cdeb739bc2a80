// The level's light on things that move.
#pragma once

#include "game/animation/actor_light.hpp"
#include "game/world/world.hpp"

namespace murk {

struct Lit {
    Vec3 centre;  // where the light is measured, relative to the Transform
    ActorLight now;
    ActorLight goal;
    std::optional<Vec3> measured_at;
};

/// With the shadows of all that is solid, but for actors and the bodies of `owner`.
ActorLight measure_light(const World& world, Vec3 point, std::uint32_t owner = no_owner);

/// Measuring casts rays, so it is done now and then, and the light eases towards the result.
void light_entities(World& world);

}  // namespace murk
