#pragma once

#include "bake/geometry/surface.hpp"
#include "bake/material/material_baker.hpp"

namespace murk {

/// Where a material differs from behind, gives each face a back that wears that look. Call it once
/// the faces are lit. The lighting has by then given the opaque faces of `scenery` what backs can
/// be seen, so they get no more.
void add_back_faces(const std::vector<Surface*>& surfaces, const Surface& scenery,
                    std::vector<BakedMaterial>& materials);

/// Repeats each face for each further layer of its material, which becomes a new material. Call it
/// once the faces are final: only an exact copy has the same depth at every pixel.
void add_glow_faces(const std::vector<Surface*>& surfaces, std::vector<BakedMaterial>& materials);

}  // namespace murk
