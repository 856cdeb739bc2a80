// Reads how a scene's cameras move. `cameras` has one for each node with a camera, in order.
#pragma once

#include "asset/camera.hpp"
#include "import/source_scene.hpp"

namespace murk {

/// Reads `pan` and `track`.
void read_camera_markup(const SourceScene& scene, std::vector<Camera>& cameras, Problems& problems);

/// Reads the keys and the timeline's markers, once each camera has its final lens. A camera that
/// moves from its place loses its plate.
void read_camera_keys(const SourceScene& scene, std::vector<Camera>& cameras, Problems& problems);

/// Is true if Murk's exporter has recorded the camera's keys.
bool has_camera_keys(const SourceCamera& camera);

}  // namespace murk
