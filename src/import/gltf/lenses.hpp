// Lights and cameras.
#pragma once

#include "import/gltf/document.hpp"

namespace murk::gltf {

SourceLight read_light(const Document& document, int light);
/// Takes from `node` the properties that describe its camera. They win over the camera's own.
SourceCamera read_camera(Document& document, int camera, SourceNode& node);

}  // namespace murk::gltf
