#pragma once

#include "asset/model.hpp"

namespace murk {

/// Measures the ground speed of a clip that walks on the spot, in m/s, from the model's lowest
/// part. Is empty if nothing low down moves backwards.
std::optional<float> measure_clip_speed(const Model& model, const Clip& clip);

}  // namespace murk
