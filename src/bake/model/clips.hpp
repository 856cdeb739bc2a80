#pragma once

#include "bake/model/model_options.hpp"
#include "import/source_scene.hpp"

namespace murk {

/// A scene whose nodes are in a model.
struct PlacedScene {
    const SourceScene* scene = nullptr;
    std::uint32_t first_node = 0;
};

/// Gives the model the clips of its scenes, and then those that `options` changes or adds. The main
/// scene comes first. In MD2 its frame names decide the clips of every part; in glTF, clips of one
/// name play together. `lent` are clips from files of animation alone, and replace its own.
void add_clips(Model& model, std::span<const PlacedScene> scenes, std::vector<Clip> lent,
               const ModelOptions& options, Problems& problems);

}  // namespace murk
