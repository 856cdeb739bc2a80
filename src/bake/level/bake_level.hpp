#pragma once

#include <functional>

#include "asset/level.hpp"
#include "asset/settings.hpp"
#include "import/source_scene.hpp"

namespace murk {

/// What a level needs to know of the game around it.
struct LevelContext {
    std::string name;
    BakeSettings bake;
    PlayerSettings player;
    /// The model of that name, for `scatter`, or null. May be left empty, or throw a ContentError.
    std::function<Ref<SourceScene>(const std::string& name)> find_model;
    std::vector<std::string> model_names;   // for suggestions
    std::vector<std::string> script_kinds;  // entity kinds that Lua defines
    bool light = true;                      // false skips light and subdivision: only for checking
    IVec2 picture_size{320, 240};           // of plates
    Aspect aspect = Aspect::Standard;
    bool bare = false;   // there is no game folder, so a missing model is only a warning
    bool draft = false;  // quick light, with no shadows
};

struct BakedLevel {
    Level level;
    std::vector<Chunk> chunks;
    std::vector<Model> models;  // of its keyed scenery
};

/// Mistakes in markup are listed in `problems` and left out of a level that is still valid. Throws
/// a ContentError only for a level too large to bake. The same input gives the same bytes.
BakedLevel bake_level(const SourceScene& scene, const LevelContext& context, Problems& problems);

/// Whether a prop is scenery that the level's clips move, whose model is no file's.
bool is_keyed_scenery(const PlacedEntity& entity, std::string_view level);

}  // namespace murk
