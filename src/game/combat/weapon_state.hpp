// Turns the player's input into attacks, reloads and aiming.
#pragma once

#include "core/archive.hpp"
#include "game/combat/weapons.hpp"

namespace murk {

/// Returns the weapon or spell that is attacking or reloading, or null.
const Weapon* weapon_in_use(const World& world);
/// These return how long the activity lasts, and the tick of it on which an attack strikes.
int activity_ticks(const WeaponState& state, const Weapon& weapon);
int striking_tick(const Weapon& weapon);

/// Starts and advances attacks and reloads. Returns true while the hero must stand still.
bool tick_weapon(World& world, const Input& input);

void serialize_weapon_state(Archive archive, World& world);

}  // namespace murk
