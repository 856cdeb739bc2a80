#pragma once

#include "bake/light/lighting.hpp"

namespace murk {

/// Sets the light of every corner. Corners that meet smoothly get the very same light, whatever
/// their objects and materials, unless a wall stands between them.
void light_vertices(Surface& surface, const Lighting& lighting);

}  // namespace murk
