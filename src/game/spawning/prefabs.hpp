// Copies of the entities that the maker placed.
#pragma once

#include "game/world/world.hpp"

namespace murk {

/// Copies the placed entity `prefab` to `position`, with its children and all that are named
/// `prefab/...`, as they were placed. The first entity returned is its own copy, called `name`
/// unless that is empty. Throws a ContentError, and adds nothing.
std::vector<Entity> spawn_prefab(World& world, const std::string& prefab, Vec3 position, float turn,
                                 const std::string& name);

/// Spawns an entity that a save holds. A copy gets the mesh of its original again.
Entity respawn(World& world, PlacedEntity placed, std::optional<std::uint32_t> slot);

}  // namespace murk
