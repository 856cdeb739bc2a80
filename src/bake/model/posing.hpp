// Where a model is at a moment of a clip, for the baker's own measurements.
#pragma once

#include "asset/model.hpp"

namespace murk {

/// With the skins and the morph weights as they are when no clip plays.
Aabb rest_bounds(const Model& model);

/// Returns every vertex of every part. `seconds` count from the clip's start.
std::vector<Vec3> posed_points(const Model& model, const Clip& clip, float seconds);
Aabb posed_bounds(const Model& model, const Clip& clip, float seconds);

}  // namespace murk
