#pragma once

#include "bake/geometry/surface.hpp"
#include "bake/material/material_baker.hpp"

namespace murk {

/// Repeats each face for each further layer of its material, which becomes a new material. Call it
/// once the faces are final: only an exact copy has the same depth at every pixel.
void add_glow_faces(const std::vector<Surface*>& surfaces, std::vector<BakedMaterial>& materials);

}  // namespace murk
