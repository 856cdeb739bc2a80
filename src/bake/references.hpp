// Checks that every name in a game leads to something.
#pragma once

#include "bake/names.hpp"

namespace murk {

/// What was baked, by name. Something that failed, or was not asked for, is not here.
struct BakedIndex {
    std::map<std::string, std::vector<PlacedEntity>> entities;  // of each level
    BakedModels models;
};

/// Checks settings, entities and renames. A bare file has nothing beside it to name, and a .room
/// written for another engine must load as it stands, so what those two lack is only a warning.
void check_references(const GameSource& source, const BakedIndex& index, Problems& problems);

}  // namespace murk
