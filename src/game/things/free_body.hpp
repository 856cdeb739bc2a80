// Things that move by their velocity: those that drift, and those that fall, bounce and rest.
#pragma once

#include "collide/ellipsoid.hpp"
#include "core/archive.hpp"
#include "game/world/thing_data.hpp"

namespace murk {

/// Gives the entity a FreeBody if it has none. Throws a ContentError for what moves itself.
FreeBody& free_body_of(World& world, Entity entity);

/// Makes the sound, the noise and the event of a hit at `speed` m/s, unless that is a soft one.
void announce_impact(World& world, Entity entity, Vec3 place, float speed);

/// Lets the player lift the entity. It stays where it is until it is disturbed.
void make_portable(World& world, Entity entity);

/// Returns the upright shape that it collides as.
Ellipsoid free_shape(const World& world, Entity entity);

/// These work on walkers too. The setters throw a ContentError for what moves itself.
Vec3 velocity_of(const World& world, Entity entity);
void set_velocity(World& world, Entity entity, Vec3 velocity);
float gravity_of(const World& world, Entity entity);
void set_gravity(World& world, Entity entity, float gravity);

/// Lets a thing that collides fall from wherever it now is, unless it has a parent.
void disturb(World& world, Entity entity);

void tick_free_bodies(World& world);
void serialize_free_body(Archive archive, World& world, Entity entity);

}  // namespace murk
