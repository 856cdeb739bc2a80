// A mechanism's light and sound.
#pragma once

#include "game/world/world.hpp"

namespace murk {

/// Relights the entity as it travels, by the light just above it.
void add_travelling_light(World& world, Entity entity);

/// Returns the sound that `sound` names, or else the one named after the kind, or null.
Ref<Sound> own_sound(const World& world, Entity entity);

/// Plays a loop from the entity, or stops it at a volume of zero.
void set_running_sound(World& world, Entity entity, const Ref<Sound>& sound, float volume,
                       float pitch);

}  // namespace murk
