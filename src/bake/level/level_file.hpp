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

/// Has Blender make a readable form of a file, if it needs one.
using ExportFile = std::function<ExportedBlend(const Path& file)>;

/// Makes `made` depend on all that went into `source`, and gives what to read in its place.
Path depend_on(const SceneFile& source, BakedFile& made);

/// Reads a level and the models that it scatters, and gives it and its chunks as pack entries.
/// Throws a ContentError.
BakedFile bake_level_file(const SceneFile& level, LevelContext context,
                          const FindModelFile& find_model, const ExportFile& export_file,
                          Problems& problems);

}  // namespace murk
