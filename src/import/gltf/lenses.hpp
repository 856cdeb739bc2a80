// Lights and cameras.
#pragma once

#include "import/gltf/document.hpp"

namespace murk::gltf {

SourceLight read_light(const Document& document, int light);
SourceCamera read_camera(const Document& document, int camera);

}  // namespace murk::gltf
