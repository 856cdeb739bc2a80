// The steps of combat's tick.
#pragma once

#include "game/combat/vitals.hpp"

namespace murk {

inline constexpr int flash_ticks = 14;
inline constexpr int game_over_ticks = 150;  // from death

/// Lists the living entities other than the player, by name. The next call overwrites the list.
std::span<const Entity> living_others(World& world);

/// Fires a hitscan shot, which is never drawn and arrives in this tick.
void fire_hitscan(World& world, const Ray& ray, Blow blow);

void apply_blows(World& world, std::span<const Blow> blows);
/// Counts timers down, and applies poison.
void tick_vitals(World& world);
void announce_deaths(World& world);
void struggle(World& world, const Input& input);
void tick_projectiles(World& world);

/// The player's projectile hits anyone else, another's only the player, and an ownerless one all.
void launch(World& world, Projectile projectile);

}  // namespace murk
