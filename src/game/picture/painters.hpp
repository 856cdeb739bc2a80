// The functions that each add one sort of thing to a Frame. A `pose` is working space.
#pragma once

#include "frame/frame.hpp"
#include "game/animation/pose.hpp"
#include "game/world/world.hpp"

namespace murk {

/// What a view may see.
struct Sight {
    Frustum frustum;
    std::span<const Entity> sleepers;  // are drawn as well as what is awake
};

/// Draws the twinkle that catches the eye at each pickup.
void paint_glints(const World& world, float fraction, Frame& frame);

/// Draws projectiles, a spell as it gathers, and their light.
void paint_projectiles(const World& world, float fraction, Pose& pose, Frame& frame);

/// Draws the weapon in first person.
void paint_held_weapon(const World& world, float fraction, Pose& pose, Frame& frame);

/// Adds the nearest light entities that have a cone.
void add_spot_lights(const World& world, float fraction, const Sight& sight, Frame& frame);

/// Adds the nearest few lamps that flicker about their baked value, and the other light entities.
void add_moving_lights(const World& world, float fraction, const Sight& sight, Frame& frame);

}  // namespace murk
