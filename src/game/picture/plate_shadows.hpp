// The shadows that moving things cast on a plate.
#pragma once

#include "frame/frame.hpp"
#include "game/world/world.hpp"

namespace murk {

struct ActorLight;

/// A walker's shadow leans away from the strongest light. `presence` fades it, from 1 to 0.
PlateShadow walker_shadow(Vec3 ground, const Walker& walker, const ActorLight& light,
                          float presence);

/// Adds the shadow of a prop, a door or the like, whose triangles are the frame's moving batches
/// from `first_batch` on. It does nothing in a frame with no plate.
void add_prop_shadow(const World& world, Entity entity, const Placement& place,
                     std::size_t first_batch, Frame& frame);

}  // namespace murk
