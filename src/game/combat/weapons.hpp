// Finds the player's weapons, and loads them.
#pragma once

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

}  // namespace murk
