#pragma once

#include "asset/camera.hpp"
#include "import/source_scene.hpp"

namespace murk {

/// Named after their objects, with any scale taken out.
std::vector<Camera> scene_cameras(const SourceScene& scene);

}  // namespace murk
