#pragma once

#include "asset/model.hpp"
#include "bake/material/material_baker.hpp"

namespace murk {

/// A primitive with no normals gets flat ones.
ModelShape bake_shape(const SourcePrimitive& primitive, const BakedMaterial& material);

}  // namespace murk
