#pragma once

#include "asset/model.hpp"
#include "game/animation/animator.hpp"

namespace murk {

/// A model's pose at one moment. Reusing one Pose, for any model, avoids allocating.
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

/// Poses the model between two ticks: `tick_fraction` is 0 at the earlier and 1 at the later.
void pose_model(Pose& pose, const Model& model, const Animator& animator, float tick_fraction = 1);

/// Poses the model `seconds` into `clip`, or at rest if that is null.
void pose_clip(Pose& pose, const Model& model, const Clip* clip, double seconds, bool loop);

/// Returns where a prop on the named bone or object goes. Scale is left out, so that the prop keeps
/// its own size. An unknown name throws a ContentError that suggests another.
Placement bone_placement(const Model& model, const Pose& pose, std::string_view bone,
                         const Mat4& to_world = Mat4{1});

}  // namespace murk
