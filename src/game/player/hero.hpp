// The hero is the player's figure, as a fixed camera or the follow camera sees it.
#pragma once

#include "game/figure/figure.hpp"
#include "game/movement/walker.hpp"
#include "game/world/world.hpp"

namespace murk {

/// Finds a figure's clips for standing and moving, by their names.
Gait gait_of(const Figure& figure, const PlayerSettings& player);

/// Gives the player `player.model`, or the built-in figure. Throws a ContentError.
void add_hero(World& world);

/// Plays the clip that suits how the player has just moved.
void animate_hero(World& world);

/// Returns null if the model has no clip to die by.
const Clip* dying_clip(const Model& model);

}  // namespace murk
