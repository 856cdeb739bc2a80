// The player, and their own view.
#pragma once

#include "game/world/world.hpp"

namespace murk {

struct Player {
    float pitch = 0;    // degrees
    float eye_lag = 0;  // metres that the eye is still behind after a step up or down
    Vec3 eye_glide;     // a decaying offset of the eye that hides a sudden move of the feet
};

/// The highest that the eye can be, as a share of the player's height.
inline constexpr float eye_share = 0.92f;

Entity spawn_player(World& world);

/// Turns the player and sets their velocity for this tick, unless a script already has.
void control_player(World& world, const Input& input);

/// Is true in a fixed-camera room, unless the player is flying about it.
bool is_seen_from_outside(const World& world);

View player_view(const World& world);

}  // namespace murk
