// Pairs the entities of a saved level with those of the level as it is now.
#pragma once

#include "game/save/name_changes.hpp"

namespace murk {

struct EntityMatch {
    std::string saved_name;
    std::string name;
    std::size_t index = 0;  // among the level's entities
    Fingerprint was, now;
    bool was_is_whole = true;  // `was` has its `role`, `gives` and `key`.
};

/// `records` is the saved level's `placed`. A pair has the same kind, and may differ in all else.
std::vector<EntityMatch> match_entities(const Datum& records, const Level& level,
                                        const GameInfo& info, const NameChanges& declared);

/// Returns the share of the saved entities that `level` has in the same places. Spawns count only
/// if `by_spawns` and there is nothing else, since many levels have one at the origin.
float resemblance(const Datum& records, const Level& level, const GameInfo& info, bool by_spawns);

}  // namespace murk
