// Which of a game's scripts and models a level depends on, so that adding another costs nothing.
#pragma once

#include "import/folder/game_folder.hpp"
#include "import/source_scene.hpp"

namespace murk {

/// Adds every value in the scene's markup, since any might be a name. `words` is kept in order.
void add_mentions(const SourceScene& scene, std::vector<std::string>& words);

/// A hash of the scripts and models that `words` could mean.
std::uint64_t meaning_of(const std::vector<std::string>& words, const GameSource& source);

}  // namespace murk
