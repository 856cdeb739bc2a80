#pragma once

#include "core/ledger.hpp"
#include "game/world/world.hpp"

namespace murk {

/// Names in the save that the level was read from, and what the maker has since changed them to.
struct Renamings {
    std::map<std::string, std::string, std::less<>> now_called;
};

/// The entity that had this name when the game was saved, or `no_entity`.
Entity find_saved(const World& world, std::string_view name);

/// By its name. Read back, it is `no_entity` if the level no longer has one of that name.
void keep_entity(Ledger ledger, std::string_view key, World& world, Entity& entity);

}  // namespace murk
