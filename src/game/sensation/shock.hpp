// How walking, blows and death show in the picture. None of it changes the game.
#pragma once

#include "frame/frame.hpp"
#include "game/animation/actor_light.hpp"
#include "game/entity.hpp"

namespace murk {

struct World;

/// The eye with its bob and shake, or as it falls.
Placement felt_eye(const World& world, float fraction);

/// The red of a wound, over the whole picture.
void tint_picture(const World& world, Frame& frame);

/// `light`, with the flash of a blow that the entity has just taken.
ActorLight flashed(const World& world, Entity entity, ActorLight light);

/// From 0 for the living, to 1 once the dead player has fallen.
float fallen_share(const World& world, float fraction);

}  // namespace murk
