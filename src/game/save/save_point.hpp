#pragma once

#include "game/world/world.hpp"

namespace murk {

void add_save_point(World& world, Entity entity);
void use_save_point(World& world, Entity entity);

}  // namespace murk
