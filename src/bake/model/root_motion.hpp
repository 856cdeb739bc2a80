// The game moves a walker itself, so a walk that also travels would run ahead and snap back.
#pragma once

#include "asset/model.hpp"

namespace murk {

/// Whether a word of the name begins with `walk`, `run` or the like.
bool is_named_as_a_gait(std::string_view clip);

/// Makes a clip that travels over the ground play on the spot, by moving the model's first node
/// back at a steady speed. Its sway and its rise and fall stay. A model with nothing to draw
/// cannot be measured, so its clip is only marked, for the models that borrow it.
void take_out_root_motion(const Model& model, Clip& clip);
bool has_root_motion_taken_out(const Clip& clip);

}  // namespace murk
