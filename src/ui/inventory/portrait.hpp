// An item's model shown on its own.
#pragma once

#include "frame/frame.hpp"

namespace murk {

struct Model;

/// Returns the rotation that makes the model easiest to recognise, for a viewer on the +Z axis.
Quat portrait_turn(const Model& model);

/// Adds the model, lit from the front, about the origin and within a metre of it.
void add_portrait(MovingMesh& moving, const Model& model, Quat turn);

}  // namespace murk
