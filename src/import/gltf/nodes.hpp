#pragma once

#include "import/gltf/document.hpp"

namespace murk::gltf {

/// Adds the nodes of the default scene, and the meshes, materials, lights and cameras that they
/// use. Returns where each of the file's nodes went, or -1. Skins keep the file's numbers.
std::vector<int> read_nodes(Document& document, SourceScene& scene);

}  // namespace murk::gltf
