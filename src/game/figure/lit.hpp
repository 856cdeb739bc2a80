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

/// Measuring casts rays, so it is done now and then, and the light eases towards the result.
void light_entities(World& world);

}  // namespace murk
