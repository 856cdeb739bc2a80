// The sections that a save holds for one entity.
#pragma once

#include <span>

#include "core/ledger.hpp"
#include "game/world/world.hpp"

namespace murk {

/// One topic of an entity's state. A save leaves out each that is still as it was built, so that
/// the maker's later edits show through.
struct Aspect {
    std::string_view key;
    /// Does nothing to an entity that the topic does not concern.
    void (*keep)(Ledger, World&, Entity);
    /// It is dropped if the maker has moved an entity that stayed where it was put.
    bool says_where = false;
};

/// In the order in which they are read.
std::span<const Aspect> entity_aspects();

}  // namespace murk
