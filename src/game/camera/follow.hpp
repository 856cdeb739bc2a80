// The third-person camera of `player.view = "follow"`.
#pragma once

#include "core/archive.hpp"
#include "game/world/world.hpp"

namespace murk {

inline constexpr float resting_follow_pitch = -12;  // degrees

/// Returns the view, drawn in as far as it must be to keep clear of walls.
View follow_view(const World& world);

/// Turns the camera about the player by degrees of yaw and pitch.
void turn_follow_camera(World& world, Vec2 look);
/// Puts the camera behind the player at once.
void settle_follow_camera(World& world);
/// Eases the camera's height and distance by a tick.
void advance_follow_camera(World& world);
/// Stops frames between two ticks from carrying the eye through a wall.
void keep_eye_path_clear(World& world);

/// Is true if a wall has pressed the camera so near that the player's figure would blind it.
bool is_camera_in_hero(const World& world, Vec3 eye);

/// Returns the point that the middle of the picture is on, at most `range` metres past the player.
Vec3 follow_aim_point(const World& world, float range);

/// Call this once the player has been read.
void serialize_follow_camera(Archive archive, World& world);

}  // namespace murk
