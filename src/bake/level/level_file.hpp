#pragma once

#include "bake/cache/file_cache.hpp"
#include "bake/level/bake_level.hpp"

namespace murk {

/// Nothing if there is no model of that name.
using FindModelFile = std::function<std::optional<Path>(const std::string& name)>;

/// Has Blender make a readable form of a file, if it needs one.
using ExportFile = std::function<ExportedBlend(const Path& file)>;

/// Makes `made` depend on all that went into `file`, and gives what to read in its place.
Path depend_on(const Path& file, const ExportedBlend& exported, BakedFile& made);

/// Reads a level and the models that it scatters, and gives it and its chunks as pack entries.
/// `readable` is read in place of `file`, and differs for a .blend. Throws a ContentError.
BakedFile bake_level_file(const Path& file, const Path& readable, LevelContext context,
                          const FindModelFile& find_model, const ExportFile& export_file,
                          Problems& problems);

}  // namespace murk
