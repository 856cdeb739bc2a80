// The level's light on things that move.
#pragma once

#include "game/animation/actor_light.hpp"
#include "game/world/world.hpp"

namespace murk {

struct LightProbe {
    Vec3 centre;  // where the light is measured, relative to the Transform
    ActorLight now;
    ActorLight goal;
    std::optional<Vec3> measured_at;
};

/// Measures the light at a point. All that is solid casts shadows, except actors and `owner`.
ActorLight measure_light(const World& world, Vec3 point, std::uint32_t owner = no_owner);

/// Returns the light on an entity that has a LightProbe. A sleeper's is measured afresh.
ActorLight light_on(const World& world, Entity entity);

/// Eases each probe towards its goal. Measuring casts rays, so goals are updated only now and then.
/// It first updates the light levels, and a lamp that has switched shows at once.
void update_light_probes(World& world);

}  // namespace murk
