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

}  // namespace murk
