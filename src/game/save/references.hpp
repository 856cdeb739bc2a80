#pragma once

#include "core/ledger.hpp"
#include "game/world/world.hpp"

namespace murk {

/// By its name. Read back, it is `no_entity` if the level no longer has one of that name.
void keep_entity(Ledger ledger, std::string_view key, World& world, Entity& entity);

}  // namespace murk
