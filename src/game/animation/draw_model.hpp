#pragma once

#include "frame/frame.hpp"
#include "game/animation/actor_light.hpp"
#include "game/animation/pose.hpp"

namespace murk {

/// Appends the posed model, lit and in world space. `pose` must belong to this model, and only its
/// scratch space changes. The model must outlive the frame, which points to its materials.
void draw_model(MovingMesh& moving, const Model& model, Pose& pose, const Mat4& to_world,
                const ActorLight& light);

}  // namespace murk
