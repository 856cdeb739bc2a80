// The kinds of entity that need no system of their own.
#pragma once

#include "game/world/world.hpp"

namespace murk {

void add_npc(World& world, Entity entity);
void use_npc(World& world, Entity entity);
void add_prop(World& world, Entity entity);
/// Lets a prop be carried, pushed and climbed, as its keys say. Call it before `add_prop`.
void add_prop_verbs(World& world, Entity entity);
void use_prop(World& world, Entity entity);
void add_sound_source(World& world, Entity entity);
void add_save_point(World& world, Entity entity);
void use_save_point(World& world, Entity entity);

}  // namespace murk
