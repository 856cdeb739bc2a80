// Moves whatever walks. The player and every other actor go through the same collision.
#pragma once

#include "collide/move.hpp"
#include "game/world/world.hpp"

namespace murk {

/// Walkers more metres than this from the player wait, since their ground may not be loaded.
inline constexpr float walking_radius = always_loaded_radius - 8;
/// A walker that falls this many metres below the level is put back on its last ground.
inline constexpr float fallen_depth = 15;

struct Walker {
    Mover mover;
    MoveSettings settings;
    MoveCommand wish;  // for this tick; whoever steers sets it
    float yaw = 0;     // degrees; the way it faces
    Vec3 last_ground;  // where it is put back if it falls out of the world
    float stride = 0;  // metres walked since the last footstep
};

/// Marks a walker that a vehicle moves. It neither falls nor blocks others.
struct Rider {
    Entity vehicle = no_entity;
    float crouch = 0;  // metres by which the eye is lowered
};

/// Tags a walker that passes through everything.
struct Noclip {};

void add_walker(World& world, Entity entity, const MoveSettings& settings, float yaw);

/// Brings the entity's Transform and its shape in the collision world up to date with its Walker.
void publish_walker(World& world, Entity entity);

/// Puts a walker somewhere at once, at rest and off any vehicle.
void teleport(World& world, Entity entity, Vec3 feet, float yaw);

/// Moves a walker a short way without stopping it. A change of height ends a jump or a fall.
void nudge(World& world, Entity entity, Vec3 feet);

void walk_all(World& world);

}  // namespace murk
