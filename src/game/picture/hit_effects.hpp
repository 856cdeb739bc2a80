// How walking, blows and death show in the picture. None of it changes the game.
#pragma once

#include "frame/frame.hpp"
#include "game/animation/actor_light.hpp"
#include "game/world/world.hpp"

namespace murk {

/// Returns the eye with head bob, the shake of a blow and the fall of death applied.
Placement shaken_eye(const World& world, float fraction);

/// Tints the whole picture when the player is hurt.
void tint_picture(const World& world, Frame& frame);

/// Adds to `light` the flash of a blow that the entity has just taken.
ActorLight flashed(const World& world, Entity entity, ActorLight light);

/// Returns 0 while the player lives, rising to 1 as they fall dead.
float fallen_share(const World& world, float fraction);

/// Makes the player's head and hands lag and bob.
void tick_sway(World& world);
Sway sway_at(const World& world, float fraction);

}  // namespace murk
