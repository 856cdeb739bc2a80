// Cuts a model's clips, lends them to other models and takes out their root motion.
#pragma once

#include "asset/model.hpp"
#include "bake/model/model_options.hpp"
#include "bake/names.hpp"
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

/// The clips of `source`, made to move `target`. None if too few of their names agree. The two may
/// differ in size, in proportions, in their bones' axes and in standing as a T or as an A.
std::vector<Clip> retarget_clips(const Model& source, const Model& target);

/// Gives the names of the models that gained clips. A model's own clip wins over a lent one.
std::vector<std::string> share_clips(BakedModels& models, const AssetFiles& files,
                                     Problems& problems);

/// Whether a word of the name begins with `walk`, `run` or the like.
bool is_named_as_a_gait(std::string_view clip);

/// Makes a clip that travels over the ground play on the spot, by moving the model's first node
/// back at a steady speed. Its sway and its rise and fall stay. A model with nothing to draw
/// cannot be measured, so its clip is only marked, for the models that borrow it.
void take_out_root_motion(const Model& model, Clip& clip);
bool has_root_motion_taken_out(const Clip& clip);

}  // namespace murk
