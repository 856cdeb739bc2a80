// The first-person player.
#pragma once

#include "game/world/world.hpp"

namespace murk {

struct Player {
    float pitch = 0;    // degrees
    float eye_lag = 0;  // metres that the eye is still behind after a step up or down
};

Entity spawn_player(World& world);

/// Turns the player and sets their wish for this tick.
void control_player(World& world, const Input& input);

View player_view(const World& world);

}  // namespace murk
