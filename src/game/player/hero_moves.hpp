// The hero's clips for the moves that only the follow camera allows, and for carrying.
#pragma once

#include "game/movement/walker.hpp"
#include "game/world/world.hpp"

namespace murk {

/// Plays a clip for jumping, falling or landing, or the walk for a climb or a swim that has no
/// clip. Returns false if the hero is doing none of these.
bool play_off_ground_clip(const World& world, const Gait& gait, Figure& figure);

/// Plays a clip for carrying, or for stepping while aiming, backwards or sideways. Returns false if
/// the hero is doing none of these, or has no clip for it.
bool play_stepping_clip(World& world, Gait& gait, Figure& figure);

/// Is true if the player is moving fast enough for their legs to show it.
bool is_hero_stepping(const World& world);

}  // namespace murk
