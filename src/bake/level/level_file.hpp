#pragma once

#include "bake/cache/file_cache.hpp"
#include "bake/level/bake_level.hpp"

namespace murk {

/// A scene's file, and what is read in its place, which differs for a .blend.
struct SceneFile {
    Path file;
    ExportedBlend readable;
};

/// Nothing if there is no model of that name.
using FindModelFile = std::function<std::optional<SceneFile>(const std::string& name)>;

/// Reads a level and the models that it scatters, and gives it and its chunks as pack entries.
/// Throws a ContentError.
BakedFile bake_level_file(const SceneFile& level, LevelContext context,
                          const FindModelFile& find_model, Problems& problems);

}  // namespace murk
