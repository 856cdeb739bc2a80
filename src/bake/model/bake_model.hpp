#pragma once

#include <functional>

#include "asset/model.hpp"
#include "asset/settings.hpp"
#include "bake/model/model_options.hpp"
#include "import/source_scene.hpp"

namespace murk {

class MaterialBaker;

/// Takes all of `options` but its skin and parts: those are files, which `bake_model_file` reads.
Model bake_model(const SourceScene& scene, const ModelOptions& options,
                 const BakeSettings& settings, Problems& problems);
/// One model from a main scene and its parts, which share its space and its clips. A part
/// with nothing to draw lends its clips to the bones of the same names.
Model bake_model(std::span<const SourceScene> scenes, const ModelOptions& options,
                 MaterialBaker& baker, Problems& problems);

/// Metres in one of the units of `main`.
float model_scale(const SourceScene& main, const ModelOptions& options);

struct BakedModel {
    Model model;
    std::vector<Path> files;    // every file that was read
    std::size_t triangles = 0;  // as authored, parts included
    Aabb authored_bounds;       // in the file's own units, before the options move it
    float scale = 1;            // metres in one of those units, whatever `keep_units` says
};

struct ModelFileUse {
    Path exported;            // read in place of the file itself, for a .blend
    bool keep_units = false;  // MD2 is scaled only if its options say so
    /// What to read in place of a part that needs Blender.
    std::function<Path(const Path& part)> export_part;
};

/// A model file, with the options in the .toml of the same name if there is one. The model is named
/// after the file's stem. Throws a ContentError.
BakedModel bake_model_file(const Path& path, const BakeSettings& settings, Problems& problems,
                           const ModelFileUse& use = {});

}  // namespace murk
