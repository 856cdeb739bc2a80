#pragma once

#include "asset/model.hpp"
#include "cli/budget/budget.hpp"

namespace murk {

/// All that there is to see in a level as it begins.
struct LevelSights {
    Ref<Level> level;
    Settings settings;
    std::vector<Chunk> chunks;
    std::vector<std::pair<const PlacedEntity*, Ref<Model>>> figures;
    Ref<Model> hero;  // in a room
};

/// Of a room's cameras, or of level views from a sample of the places that can be walked to. What
/// is behind a wall counts, as it did on the console, but scenery that faces away does not.
BusiestView busiest_view(const LevelSights& sights);

}  // namespace murk
