#pragma once

#include "core/file.hpp"
#include "import/source_scene.hpp"

namespace murk {

inline constexpr float usual_depth_scale = 0.001f;

/// The first channel of a PNG or TIFF. One step of an integer image is `scale` metres, and floating
/// point is in metres already. Throws a ContentError.
DepthImage read_depth_image(const Path& path, float scale = usual_depth_scale);

/// Renderers mark empty pixels with zero, with a huge number or with the largest integer.
float depth_or_nothing(float metres);
float depth_of_steps(float steps, float largest, float scale);

}  // namespace murk
