// An item's model shown on its own.
#pragma once

#include "frame/frame.hpp"

namespace murk {

struct Model;

/// The way round in which it is easiest to tell, for a viewer on the +Z axis.
Quat portrait_turn(const Model& model);

/// Adds the model, lit from the front, about the origin and within a metre of it.
void add_portrait(MovingMesh& moving, const Model& model, Quat turn);

}  // namespace murk
