// Parents and children. A child keeps its place against its parent, and may be moved meanwhile.
#pragma once

#include "core/archive.hpp"
#include "game/world/thing_data.hpp"

namespace murk {

/// Returns why `parent` cannot be the entity's parent, or null if it can.
const char* parenting_fault(const World& world, Entity entity, Entity parent);

/// The entity stays where it is. `parent` must have no fault, or be `no_entity`.
void set_parent(World& world, Entity entity, Entity parent);

/// Links a new entity as the maker placed it, when the parent stood at `parent_home`.
void link_as_placed(World& world, Entity entity, Entity parent, const Placement& parent_home);

/// Links the entities of a level that has just been built. `entities` are in the level's order.
void link_level(World& world, std::span<const Entity> entities);

/// Leaves the entity's children where they are, and lets the loose ones fall.
void release_children(World& world, Entity parent, bool only_loose);

/// Moves all that hangs from this entity, and returns how many entities that is.
int move_children(World& world, Entity parent);
/// Does so for every parent that is awake.
void move_children(World& world);

void serialize_parent(Archive archive, World& world, Entity entity);

}  // namespace murk
