// Runs blender/murk/headless.py in a Blender that can write only to its own folders.
#pragma once

#include <functional>

#include "cli/blend/export_folder.hpp"

namespace murk {

/// MURK_BLENDER, or else `blender` on PATH.
std::optional<Path> find_blender();

struct BlenderJob {
    Path blender;
    Path blend;                   // absolute
    std::string shown_name;       // the .blend as messages name it
    Path plate_folder;            // plates that are there already are not rendered again
    std::function<void()> pulse;  // called now and then; it may throw, which stops Blender
    /// If set, Blender writes its own views of the scene in place of an export, and this is given
    /// their folder while it lasts.
    std::function<void(const Path&)> take_views;
    bool is_wide = false;  // Cameras and plates are for a 16:9 game.
};

struct BlenderOutput {
    struct Source {
        HashedFile file;  // absolute, and hashed before any render began
        bool named_relatively = true;
    };

    Bytes glb;
    std::vector<Path> pictures;  // in the plate folder
    std::vector<Source> sources;
    std::vector<Problem> warnings;
};

/// Shows its progress. Any failure is a ContentError.
BlenderOutput run_blender(const BlenderJob& job);

}  // namespace murk
