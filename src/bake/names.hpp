// What a game has that can be named, and the check that every name leads to something.
#pragma once

#include "bake/markup/keys.hpp"
#include "import/folder/game_folder.hpp"

namespace murk {

/// One that failed to bake is not here.
using BakedModels = std::map<std::string, Ref<Model>>;

struct Names {
    const GameSource& source;
    const BakedModels& models;

    /// What is wrong with `name` and how to mend it, or "". `model` is whose clip it would be.
    [[nodiscard]] std::string fault_in(Refers refers, const std::string& name,
                                       const std::string& model = {}) const;
};

/// What was baked, by name. Something that failed, or was not asked for, is not here.
struct BakedIndex {
    std::map<std::string, std::vector<PlacedEntity>> entities;  // of each level
    BakedModels models;
};

/// Checks settings, entities and renames. A bare file has nothing beside it to name, and a .room
/// written for another engine must load as it stands, so what those two lack is only a warning.
void check_references(const GameSource& source, const BakedIndex& index, Problems& problems);

}  // namespace murk
