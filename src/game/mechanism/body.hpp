// Moving an entity's own mesh among walkers.
#pragma once

#include "game/world/world.hpp"

namespace murk {

/// Of its solid mesh, children included, relative to the Transform. Empty if nothing is solid.
struct SolidBounds {
    Aabb box;
};

enum class Passage : std::uint8_t {
    Clear,
    Shoved,   // it pushed someone out of its way
    Refused,  // someone had nowhere to go, so nothing has moved
};

/// Moves the body, with whoever stands on it and whoever is in its way.
Passage move_body(World& world, Entity entity, const Placement& to);

/// Puts the body somewhere at once, heedless of walkers.
void set_body(World& world, Entity entity, const Placement& place);

/// Degrees of yaw from one to the other.
float turn_between(const Placement& from, const Placement& to);

/// Has the entity relit as it travels, by the light just above it.
void add_travelling_light(World& world, Entity entity);

/// The sound that its `sound` parameter names, or else the one named after its kind. May be null.
Ref<Sound> own_sound(const World& world, Entity entity);

/// Sounds a loop from the entity, or stops it at a volume of zero.
void set_running_sound(World& world, Entity entity, const Ref<Sound>& sound, float volume,
                       float pitch);

}  // namespace murk
