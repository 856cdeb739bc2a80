// What doors, lifts and carts share: a mesh that moves among walkers, with its light and sound.
#pragma once

#include "game/world/world.hpp"

namespace murk {

/// The bounds of an entity's solid mesh and its children's, relative to the Transform.
struct SolidBounds {
    Aabb box;
};

enum class BodyMove : std::uint8_t {
    Clear,
    Shoved,   // It pushed a walker out of its way.
    Refused,  // A walker had nowhere to go, so nothing has moved.
};

/// Gives a placed entity the collision that was baked for it.
void add_kinematic_body(World& world, Entity entity);
/// Gives a placed entity its KinematicBody and SolidBounds.
void add_body(World& world, Entity entity);

/// Moves the body, with whoever stands on it and whoever is in its way.
BodyMove move_body(World& world, Entity entity, const Placement& to);

/// Puts the body somewhere at once, ignoring walkers.
void set_body(World& world, Entity entity, const Placement& place);

/// Returns the degrees of yaw from one placement to the other.
float turn_between(const Placement& from, const Placement& to);

/// Relights the entity as it travels, by the light just above it.
void add_travelling_light(World& world, Entity entity);

/// Returns the sound that `sound` names, or else the one named after the kind, or null.
Ref<Sound> own_sound(const World& world, Entity entity);

/// Plays a loop from the entity, or stops it at a volume of zero.
void set_running_sound(World& world, Entity entity, const Ref<Sound>& sound, float volume,
                       float pitch);

}  // namespace murk
