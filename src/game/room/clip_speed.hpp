#pragma once

#include "asset/model.hpp"

namespace murk {

/// How fast the ground passes under a walk or run that stays on the spot, in metres a second: the
/// speed of the lowest part of the model. Empty if nothing low down moves backwards.
std::optional<float> measure_clip_speed(const Model& model, const Clip& clip);

}  // namespace murk
