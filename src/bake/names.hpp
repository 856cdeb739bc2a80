// What a game has that can be named.
#pragma once

#include "bake/markup/keys.hpp"
#include "import/folder/game_folder.hpp"

namespace murk {

/// One that failed to bake is not here.
using BakedModels = std::map<std::string, Ref<Model>>;

class Names {
public:
    Names(const GameSource& source, const BakedModels& models) : source_(source), models_(models) {}

    /// What is wrong with `name` and how to mend it, or "". `model` is whose clip it would be.
    [[nodiscard]] std::string fault_in(Refers refers, const std::string& name,
                                       const std::string& model = {}) const;

private:
    [[nodiscard]] std::string fault_in_folder(std::string_view folder, const AssetFiles& files,
                                              const std::string& name) const;
    [[nodiscard]] std::string fault_in_sheets(std::string_view file, const Sheets& sheets,
                                              const std::string& name) const;

    const GameSource& source_;
    const BakedModels& models_;
};

}  // namespace murk
