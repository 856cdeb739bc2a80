#pragma once

#include "game/world/world.hpp"

namespace murk {

/// Sets the world's eye and projection from `camera`. If that is null, the view is a script's or
/// the player's.
void look_through(World& world, const Camera* camera);
/// Lets the live camera catch up with the player by a tick, and then updates it.
void tick_camera(World& world);
/// Sets the world's camera, eye and projection for the end of this tick.
void update_camera(World& world);
/// Does the same as a cut, so that no frame is interpolated from the old eye.
void cut_camera(World& world);

/// Is true if the level shows the player from outside: it is a room, or has a follow camera.
bool shows_hero(const World& world);
/// Is true in such a level, unless the player is flying about it.
bool is_third_person(const World& world);
/// Is true in a fixed-camera room, unless the player is flying about it.
bool is_in_room(const World& world);
/// Is true if the picture is seen through the follow camera.
bool is_following(const World& world);

/// Returns the metres from the player's feet up to their eye, as their body is now.
float player_eye_height(const World& world);
View player_view(const World& world);

/// Returns the eye's lag, including a step that the feet have just made in one tick.
float eye_lag_now(const Player& player, const Walker& walker);

/// Is true if the picture is seen through the player's own eyes.
bool is_first_person_view(const World& world);

}  // namespace murk
