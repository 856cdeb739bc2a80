#pragma once

#include "asset/model.hpp"
#include "bake/material/material_baker.hpp"

namespace murk {

/// A primitive with no normals gets flat ones.
ModelShape bake_shape(const SourcePrimitive& primitive, const BakedMaterial& material);
/// Makes the backs of its triangles their fronts.
void turn_over(ModelShape& shape);

}  // namespace murk
