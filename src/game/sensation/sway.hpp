// The lag and bob of the player's head and hands. It affects only the picture.
#pragma once

#include "game/world/world.hpp"

namespace murk {

struct Sway {
    double stride = 0;  // steps taken
    float pace = 0;     // 0 standing, 1 walking, and more at a run
    Vec2 lag;           // degrees of yaw and pitch by which the hands trail the view
    float raised = 0;   // 0..1, as a weapon is drawn
};

void tick_sway(World& world);
Sway sway_at(const World& world, float fraction);

/// Is true if the picture is seen through the player's own eyes.
bool shows_own_eyes(const World& world);

}  // namespace murk
