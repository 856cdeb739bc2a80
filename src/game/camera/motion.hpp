// Where a placed camera is and looks, if it pans, rides a track or has keys.
#pragma once

#include "core/archive.hpp"
#include "game/world/world.hpp"

namespace murk {

inline constexpr float fastest_pan = 6;  // degrees of yaw in a tick

/// Returns the middle of the player's body, which is what cameras aim at.
Vec3 player_middle(const World& world);

/// Returns the view that `camera` comes to rest at while the player's middle is at `middle`.
View settled_view(const World& world, const Camera& camera, Vec3 middle);
/// Returns the view of the live camera, as `world.camera_motion` has it.
View moving_view(const World& world, const Camera& camera);

/// Aims `camera` at the player at once, for a cut.
void settle_motion(World& world, const Camera& camera);
/// Moves it one tick's worth towards that.
void advance_motion(World& world, const Camera& camera);

/// Tests whether the keys jump after `from` seconds, and no later than `to`.
bool keys_cut_between(const Camera& camera, float from, float to);

/// Call this once the live camera has been read.
void serialize_camera_motion(Archive archive, World& world);

}  // namespace murk
