// The sections that a save holds for one entity.
#pragma once

#include <span>

#include "core/archive.hpp"
#include "game/world/world.hpp"

namespace murk {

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

/// Lists the sections of an entity of this kind, in the order in which they are read and hashed.
SaveSections entity_sections(const EntityKind& kind);

}  // namespace murk
