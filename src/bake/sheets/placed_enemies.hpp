#pragma once

#include "asset/content.hpp"
#include "bake/names.hpp"

namespace murk {

/// Checks what an enemy's own properties say of its actor's attacks, drops and clips, and of the
/// level's markers.
void review_placed_enemies(const Level& level, const Sheets& actors, const Names& names,
                           const std::string& file, Problems& problems);

}  // namespace murk
