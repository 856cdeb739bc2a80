#pragma once

#include "asset/content.hpp"
#include "core/problem.hpp"

namespace murk {

/// The pack entries that say where enemies can walk in this level: none if the game has no enemies.
/// `chunks` has the level's chunks among its entries. Props are left out, since they can move.
PackEntries bake_navigation(const Level& level, const PackEntries& chunks, const GameInfo& info,
                            const Settings& settings, const Place& place, Problems& problems);

/// A hash of all that `bake_navigation` takes notice of, except the chunks and `place`.
std::uint64_t navigation_key(const Level& level, const GameInfo& info, const Settings& settings);

}  // namespace murk
