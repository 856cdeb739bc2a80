#pragma once

#include "core/ledger.hpp"
#include "game/world/world.hpp"

namespace murk {

/// Lists every key given to `serialize_entity`, so that a rename can find them all in a save.
inline constexpr std::array<std::string_view, 6> entity_keys{"entity", "holder", "mark",
                                                             "source", "target", "vehicle"};

/// Saves a reference by name. It reads back as `no_entity` if the level no longer has that name.
void keep_entity(Ledger ledger, std::string_view key, World& world, Entity& entity);

}  // namespace murk
