#pragma once

#include "bake/references.hpp"

namespace murk {

/// Lists each declared rename that leads to no name that the game has.
void check_renames(const GameSource& source, const BakedIndex& index, Problems& problems);

}  // namespace murk
