// Collision shapes for props.
#pragma once

#include "game/world/world.hpp"

namespace murk {

/// A prop's shape: a box, which can be stood on, or an upright cylinder, which cannot.
struct PropCollider {
    BodyId box = BodyId::None;
    float radius = 0;
    float height = 0;
    /// The tick when it was last moved, plus 1, or 0. Paths are carved in this order.
    std::uint64_t last_moved = 0;
};

/// Adds a collider if the entity has `solid`, or keys that imply it. The entity must have a Volume.
void add_prop_collider(World& world, Entity entity);

/// Adds one whatever they say: a cylinder if it has a `radius`, which is multiplied by `scale`.
void make_prop_collider(World& world, Entity entity, Vec3 scale);

/// Moves each collider to its entity, which a script may have moved.
void place_prop_colliders(World& world);

void serialize_prop_collider(Archive archive, World& world, Entity entity);

}  // namespace murk
