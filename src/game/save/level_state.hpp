// Saves and loads one level. docs/formats.md gives the format.
#pragma once

#include <span>

#include "core/archive.hpp"
#include "game/world/world.hpp"

namespace murk {

/// Call this once, on a world that has just been built. A save holds only what changes after it.
void record_initial_state(World& world);

Datum write_level(World& world);
/// Loads over a world that has just been built, from a level that may have been edited since. Each
/// entity spawned in play gets the one of `ids` that has its slot, if any does.
void read_level(const Datum& saved, World& world, std::span<const Entity> ids = {});
void hash_level(World& world, std::uint64_t& hash);

void write_ground_hash(Archive archive, World& world);
/// Loads what is near the player after a level is read. If the ground there has changed, it puts
/// them on the nearest floor above or below, or failing that at the spawn.
void restore_ground(Archive archive, World& world);

}  // namespace murk
