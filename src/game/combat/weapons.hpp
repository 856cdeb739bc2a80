// Finds the player's weapons, loads them and attacks with them.
#pragma once

#include "core/archive.hpp"
#include "game/world/world.hpp"

namespace murk {

/// Returns null unless the item is a weapon or a spell. The pointer lasts as long as the world.
const Weapon* find_weapon(const World& world, std::string_view item);
const Weapon* equipped_weapon(const World& world);
const Weapon* equipped_spell(const World& world);

/// Returns the rounds in the weapon's magazine, which starts empty.
int rounds_loaded(const World& world, std::string_view item);
/// Tests the magazine, or with none the inventory. Is true if the weapon needs no ammunition.
bool has_round(const World& world, const Weapon& weapon);
/// Returns how many rounds `reload` would load.
int rounds_to_load(const World& world, std::string_view item);
/// Reloads at once. Returns false if there was nothing to load or no room for it.
bool reload(World& world, std::string_view item);

/// Swings, shoots or casts, with `power` from 0 to 1. Returns true if a swing hit a body or wall.
bool attack_with(World& world, const Weapon& weapon, float power);
/// Is true if the entity is alive, and no wall stands between it and the player.
bool is_in_sight(const World& world, Entity entity);
Entity nearest_enemy_in_sight(World& world);

// The player's input, turned into attacks, reloads and aiming.

/// Returns the weapon or spell that is attacking or reloading, or null.
const Weapon* weapon_in_use(const World& world);
/// These return how long the activity lasts, and the tick of it on which an attack strikes.
int activity_ticks(const WeaponState& state, const Weapon& weapon);
int striking_tick(const Weapon& weapon);

/// Starts and advances attacks and reloads. Returns true while the hero must stand still.
bool tick_weapon(World& world, const Input& input);

void serialize_weapon_state(Archive archive, World& world);

}  // namespace murk
