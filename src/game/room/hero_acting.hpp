#pragma once

#include "game/figure/figure.hpp"

namespace murk {

/// Plays the hero's clip for dying, being held or hurt, aiming, attacking or reloading. Returns
/// false if they are doing none of these, or have no clip for it.
bool act_out_combat(const World& world, Figure& hero);

/// Returns null if the model has no clip to die by.
const Clip* dying_clip(const Model& model);

}  // namespace murk
