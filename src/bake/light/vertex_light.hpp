#pragma once

#include "bake/light/lighting.hpp"

namespace murk {

/// Sets the light of every corner. Corners that meet smoothly get the very same light, whatever
/// their objects and materials, unless a wall stands between them. No face may be split after this.
void light_vertices(Surface& surface, const Lighting& lighting);

}  // namespace murk
