// Adds vertices where the light needs them.
#pragma once

#include "bake/light/lighting.hpp"

namespace murk {

/// Halves faces whose corners alone would show their light wrongly, the most glaring first, until
/// their edges are down to `shortest_edge` or about `budget` faces have been added.
void refine_for_light(Surface& surface, const Lighting& lighting, float shortest_edge,
                      std::size_t budget);

/// Splits edges where they pass under a wall from light into dark, so that none seeps through.
void cut_at_walls(Surface& surface, const Lighting& lighting);

}  // namespace murk
