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

/// Replaces the level's settings, but keeps the music that a script has chosen.
void change_settings(World& world, Settings settings);

/// Saves the parts of a level's state that belong to no entity.
void serialize_level_globals(Archive archive, World& world);
/// Restores the eye after loading. It avoids the zones, which would take this for a step.
void restore_view(const Datum& saved, World& world);

/// One topic of an entity's state. A save leaves out each that is still as it was built, so that
/// the maker's later edits show through.
struct SaveSection {
    std::string_view key;
    /// This does nothing to an entity that the topic does not concern.
    void (*serialize)(Archive, World&, Entity);
    /// It is dropped if the maker has moved an entity that stayed where it was put.
    bool holds_position = false;
};

using SaveSections = std::array<SaveSection, 14>;

/// Lists the sections of an entity, in the order in which they are read and hashed.
SaveSections sections_of(const World& world, Entity entity);

}  // namespace murk
