// What a save holds of one level. docs/formats.md gives its shape.
#pragma once

#include <span>

#include "core/ledger.hpp"
#include "game/world/world.hpp"

namespace murk {

/// Call once, on a world that has just been built: a save holds only what then changes.
void note_as_built(World& world);

Datum write_level(World& world);
/// Over a world that has just been built, perhaps from a level that has been edited since.
/// Each entity that was spawned in play gets the one of `ids` that has its slot, if any does.
void read_level(const Datum& saved, World& world, std::span<const Entity> ids = {});
void hash_level(World& world, std::uint64_t& hash);

}  // namespace murk
