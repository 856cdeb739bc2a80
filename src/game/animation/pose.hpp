#pragma once

#include "game/animation/animator.hpp"

namespace murk {

/// A model at one moment. Keep one and reuse it, for any model: it then allocates nothing.
struct Pose {
    std::vector<NodeTransform> locals;  // one a node, from its parent
    std::vector<Mat4> nodes;            // one a node, from the model's origin
    std::vector<float> weights;         // as Model::rest_weights

    /// Working space for posing and drawing.
    struct Scratch {
        std::vector<NodeTransform> locals;
        std::vector<float> weights;
        std::vector<Mat4> joints;
        std::vector<Mat4> joint_normals;
        std::vector<ModelVertex> morphed;
    } scratch;
};

/// `tick_fraction` runs from 0, at the tick before the last, to 1, at the last.
void pose_model(Pose& pose, const Model& model, const Animator& animator, float tick_fraction = 1);

/// The model `seconds` into one clip, or at rest if that is null.
void pose_clip(Pose& pose, const Model& model, const Clip* clip, double seconds, bool loop);

/// Where a prop on the named bone or object goes. Scale is left out, so that a prop keeps its own
/// size. An unknown name throws a ContentError that suggests another.
Placement bone_placement(const Model& model, const Pose& pose, std::string_view bone,
                         const Mat4& to_world = Mat4{1});

}  // namespace murk
