// Adds entities to a level, and removes them.
#pragma once

#include "game/world/world.hpp"

namespace murk {

/// The reach, in metres, of anything that speaks or trades.
inline constexpr float talking_reach = 2.5f;

/// Lists the built-in kinds and the game's scripts.
std::vector<std::string> known_kinds(const World& world);

/// Adds an entity, and names it if it has no name. Throws a ContentError, and adds nothing, if a
/// parameter names something that the game lacks. For `slot`, see `create_entity`.
Entity spawn_placed(World& world, const PlacedEntity& placed,
                    std::optional<std::uint32_t> slot = {});

/// Adds an entity as if the maker had placed an empty there, named by the parameter `name`. Throws
/// a ContentError, and adds nothing, for whatever the baker would have refused.
Entity spawn_entity(World& world, const std::string& kind, Vec3 position, Properties parameters);

/// Gives the entity a Figure that plays its `clip`.
void add_model(World& world, Entity entity, const Ref<Model>& model, Vec3 scale);

/// Removes the entity from the registry and from the collision world.
void remove_entity(World& world, Entity entity);

/// Copies the placed entity `prefab` to `position`, with its children and all that are named
/// `prefab/...`, as they were placed. The first entity returned is its own copy, called `name`
/// unless that is empty. Throws a ContentError, and adds nothing.
std::vector<Entity> spawn_prefab(World& world, const std::string& prefab, Vec3 position, float turn,
                                 const std::string& name);

/// Spawns an entity that a save holds. A copy gets the mesh of its original again.
Entity respawn(World& world, PlacedEntity placed, std::optional<std::uint32_t> slot);

}  // namespace murk
