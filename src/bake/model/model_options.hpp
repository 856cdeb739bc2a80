// What models/NAME.toml can say. docs/models.md describes each key.
#pragma once

#include <optional>

#include "core/file.hpp"
#include "core/math.hpp"
#include "core/problem.hpp"

namespace murk {

/// File names are relative to the model's folder. Each `line` is for messages.
struct PartOptions {
    std::string file;
    std::string skin;
    int line = 0;
    bool clips_only = false;  // it is listed in `animations`
};

struct EventOptions {
    std::string name;
    float frame = 0;
    int line = 0;
};

/// Frames have the numbers of Blender's timeline, or count through an MD2 file from 0.
struct ClipOptions {
    std::string name;
    std::string from;  // the file's clip that this one is made of, if not the one of its own name
    std::optional<IVec2> frames;
    std::optional<float> fps;
    std::vector<EventOptions> events;
    int line = 0;
    std::optional<bool> in_place;  // whether to take out root motion
};

struct ModelOptions {
    std::string file;            // where these were written
    std::optional<float> scale;  // metres a unit: 1 for glTF, 1/32 for MD2
    float turn = 0;              // degrees to the left
    Vec3 offset;                 // metres, after scaling and turning
    std::optional<float> fps;    // MD2 plays at this (10); glTF was keyed at this (24)
    bool double_sided = false;
    std::string skin;
    int skin_line = 0;
    std::vector<PartOptions> parts;
    std::vector<ClipOptions> clips;
};

/// Throws a ContentError for a file that is not TOML. A bad key is listed and left at its default.
ModelOptions read_model_options(const Path& path, Problems& problems);

}  // namespace murk
