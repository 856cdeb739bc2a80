// Describes what the game sounds like.
#pragma once

#include "frame/sound.hpp"
#include "game/game.hpp"

namespace murk {

/// Refills all of `frame` except its one-shots, which the world lists tick by tick.
void describe_sound(const Game& game, SoundFrame& frame);

/// Sets the muffling of each sound that has a wall between it and the frame's listener.
void muffle_sounds(const Game& game, SoundFrame& frame);

}  // namespace murk
