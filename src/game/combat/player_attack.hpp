// Finds what the player's blows and shots hit.
#pragma once

#include "game/combat/weapons.hpp"

namespace murk {

/// The share of its damage that a blow has when the power gauge is empty.
inline constexpr float weakest_blow = 0.2f;

/// Swings, shoots or casts, with `power` from 0 to 1. Returns true if a swing hit a body or wall.
bool attack_with(World& world, const Weapon& weapon, float power);

/// Is true if the entity is alive, and no wall stands between it and the player.
bool is_in_sight(const World& world, Entity entity);
Entity nearest_enemy_in_sight(World& world);

}  // namespace murk
