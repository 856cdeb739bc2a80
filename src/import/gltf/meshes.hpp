#pragma once

#include "import/gltf/materials.hpp"

namespace murk::gltf {

SourceMesh read_mesh(Document& document, MaterialReader& materials, int mesh);

}  // namespace murk::gltf
