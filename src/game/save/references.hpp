#pragma once

#include "core/ledger.hpp"
#include "game/world/world.hpp"

namespace murk {

/// Every key that `keep_entity` is used with, so that a rename can find them all in a save.
inline constexpr std::array<std::string_view, 6> entity_keys{"entity", "holder", "mark",
                                                             "source", "target", "vehicle"};

/// By its name. Read back, it is `no_entity` if the level no longer has one of that name.
void keep_entity(Ledger ledger, std::string_view key, World& world, Entity& entity);

}  // namespace murk
