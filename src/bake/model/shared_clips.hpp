// A file in models/ that holds only animation lends its clips to every model with its bones.
#pragma once

#include "bake/names.hpp"

namespace murk {

/// Gives the names of the models that gained clips. A model's own clip wins over a lent one.
std::vector<std::string> share_clips(BakedModels& models, const AssetFiles& files,
                                     Problems& problems);

}  // namespace murk
