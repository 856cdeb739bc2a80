// What a game has that can be named.
#pragma once

#include "bake/markup/keys.hpp"
#include "import/folder/game_folder.hpp"

namespace murk {

/// One that failed to bake is not here.
using BakedModels = std::map<std::string, Ref<Model>>;

struct Names {
    const GameSource& source;
    const BakedModels& models;

    /// What is wrong with `name` and how to mend it, or "". `model` is whose clip it would be.
    [[nodiscard]] std::string fault_in(Refers refers, const std::string& name,
                                       const std::string& model = {}) const;
};

}  // namespace murk
