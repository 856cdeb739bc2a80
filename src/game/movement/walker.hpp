// Moves whatever walks. The player and every other actor go through the same collision.
#pragma once

#include "collide/move.hpp"
#include "game/world/world.hpp"

namespace murk {

/// Walkers more metres than this from the player wait, since their ground may not be loaded.
inline constexpr float walking_radius = always_loaded_radius - 8;
/// A walker that falls this many metres below the level is put back on its last ground.
inline constexpr float fallen_depth = 15;

void add_walker(World& world, Entity entity, const MoveSettings& settings, float yaw);

/// Brings the entity's Transform and its shape in the collision world up to date with its Walker.
void sync_walker(World& world, Entity entity);

/// Puts a walker somewhere at once, at rest and off any vehicle.
void teleport(World& world, Entity entity, Vec3 feet, float yaw);

/// Moves a walker a short way without stopping it. A change of height ends a jump or a fall.
void nudge(World& world, Entity entity, Vec3 feet);

void move_walkers(World& world);

/// The clips that a figure plays at each speed.
struct Gait {
    struct Pace {
        std::optional<std::uint32_t> clip;
        float speed = 1;  // metres a second at which the clip's feet do not slip
    };

    std::optional<std::uint32_t> idle;
    Pace walk, run, limp, sneak;
    std::optional<std::uint32_t> crouch, climb, swim;
    float step_length = 0;  // metres between footfalls just now; 0 when standing
};

/// Turns towards `yaw` the shorter way round, by at most `most` degrees.
inline void turn_walker(Walker& walker, float yaw, float most) {
    walker.yaw = wrap_degrees(walker.yaw + std::clamp(wrap_degrees(yaw - walker.yaw), -most, most));
}

}  // namespace murk
