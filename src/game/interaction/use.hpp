// The use key.
#pragma once

#include <functional>

#include "game/world/world.hpp"

namespace murk {

/// Returns the entity that the use key would act on now, or `no_entity`.
Entity use_target(const World& world);

/// Chooses in the same way among the entities that `counts` accepts, Usable or not.
Entity faced_entity(const World& world, const std::function<bool(Entity)>& counts);

void press_use(World& world);

/// Does what the entity's kind does when used, whatever its script says.
void use_default(World& world, Entity entity);

/// Tests whether the player's hand can get to the item itself. A pickup's Volume is larger than the
/// item, and may stick out of a drawer or through a wall.
bool can_reach_pickup(const World& world, Entity pickup);

}  // namespace murk
