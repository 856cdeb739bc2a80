#pragma once

#include "game/world/world.hpp"

namespace murk {

void add_save_point(World& world, Entity entity);
void use_save_point(World& world, Entity entity);

/// Asks for the save screen, away from any save point.
void offer_save(World& world);
bool offers_save(const Event& event);

}  // namespace murk
