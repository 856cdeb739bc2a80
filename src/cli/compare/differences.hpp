// Holds Murk's unlit picture of a scene against Blender's, as blender/murk/compare.py wrote it.
#pragma once

#include "asset/settings.hpp"
#include "core/file.hpp"
#include "core/problem.hpp"
#include "render/renderer.hpp"

namespace murk {

struct DifferingObject {
    std::string name;
    float share = 0;  // of its pixels, in the view where it differs most
};

struct Comparison {
    Picture sheet;  // a row for each view: Blender's picture, Murk's, and where they differ
    std::vector<DifferingObject> differing;
    int objects_seen = 0;
};

/// `folder` has the GLB and Blender's pictures. Throws a ContentError.
Comparison compare_with_blender(const Path& folder, const BakeSettings& settings);

/// Writes a picture into `folder` for each level and model of the game or bare file at `path` that
/// Blender exports, and warns of each object that Blender shows otherwise.
void compare_game(const Path& path, const Path& folder, Problems& problems);

}  // namespace murk
