#pragma once

#include "import/gltf/document.hpp"

namespace murk::gltf {

/// Both follow `read_nodes`, and take what it returned as `placed`.
void read_skins(Document& document, const std::vector<int>& placed, SourceScene& scene);
void read_clips(Document& document, const std::vector<int>& placed, SourceScene& scene);

}  // namespace murk::gltf
