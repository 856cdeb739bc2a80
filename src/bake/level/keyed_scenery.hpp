// Scenery that a level's clips move. Each piece becomes a prop that loops a model of its own.
#pragma once

#include "bake/level/layout.hpp"

namespace murk {

/// Takes what moves out of the layout's meshes, adds it to its entities, and gives their models.
/// Warns of keys that the game cannot follow.
std::vector<Model> lift_out_keyed_scenery(const SourceScene& scene, const LevelContext& context,
                                          Layout& layout, Problems& problems);

/// Whether a prop is one of those, whose model is no file's.
bool is_keyed_scenery(const PlacedEntity& entity, std::string_view level);

}  // namespace murk
