// The use key.
#pragma once

#include <functional>

#include "game/world/world.hpp"

namespace murk {

/// What the use key would act on just now, or `no_entity`.
Entity use_target(const World& world);

/// The same, but among those that `counts`, whether they are Usable or not.
Entity faced_entity(const World& world, const std::function<bool(Entity)>& counts);

void press_use(World& world);

/// Does what the entity's kind does when used, whatever its script says.
void use_as_built(World& world, Entity entity);

}  // namespace murk
