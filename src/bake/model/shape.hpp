#pragma once

#include "asset/model.hpp"
#include "bake/material/material_baker.hpp"

namespace murk {

/// A primitive with no normals gets flat ones.
ModelShape bake_shape(const SourcePrimitive& primitive, const BakedMaterial& material);

/// With the skins and the morph weights as they are when no clip plays.
Aabb rest_bounds(const Model& model);

}  // namespace murk
