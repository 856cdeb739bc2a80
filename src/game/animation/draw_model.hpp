#pragma once

#include "asset/model.hpp"
#include "frame/frame.hpp"
#include "game/animation/actor_light.hpp"
#include "game/animation/pose.hpp"

namespace murk {

/// Appends the posed model, lit and in world space. `pose` must belong to this model, and only its
/// scratch space changes. The model must outlive the frame, which points to its materials.
void draw_model(MovingMesh& moving, const Model& model, Pose& pose, const Mat4& to_world,
                const ActorLight& light);

/// Measures the ground speed of a clip that walks on the spot, in m/s, from the model's lowest
/// part. Is empty if nothing low down moves backwards.
std::optional<float> measure_clip_speed(const Model& model, const Clip& clip);

/// Skins and lights vertices into `out`, which is as long as `sources`, by the joint matrices in
/// `scratch`. With no `skinning`, the first joint moves them all. With no `light`, their paint is
/// unchanged.
void move_and_light(std::span<const ModelVertex> sources, std::span<const JointWeights> skinning,
                    const Pose::Scratch& scratch, const ActorLight* light, std::span<Vertex> out);

}  // namespace murk
