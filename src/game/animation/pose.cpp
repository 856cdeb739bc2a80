#include "game/animation/pose.hpp"

#include "core/choice.hpp"

namespace murk {
namespace {

void sample_clip(const Model& model, const Clip* clip, double seconds, bool loop,
                 std::vector<NodeTransform>& locals, std::vector<float>& weights) {
    locals.resize(model.nodes.size());
    std::ranges::transform(model.nodes, locals.begin(), &ModelNode::rest);
    weights = model.rest_weights;
    if (!clip) return;
    const float time = clip->start + time_in_clip(*clip, seconds, loop);
    for (const ClipCurve& curve : clip->curves) {
        const ModelNode& node = model.nodes[curve.node];
        apply_curve(curve, time, locals[curve.node],
                    std::span{weights}.subspan(node.first_weight, node.weight_count));
    }
}

void blend_in_scratch(Pose& pose, float along) {
    for (std::size_t i = 0; i < pose.locals.size(); ++i) {
        pose.locals[i] = blend_transforms(pose.locals[i], pose.scratch.locals[i], along);
    }
    for (std::size_t i = 0; i < pose.weights.size(); ++i) {
        pose.weights[i] = glm::mix(pose.weights[i], pose.scratch.weights[i], along);
    }
}

void place_nodes(Pose& pose, const Model& model) {
    pose.nodes.resize(model.nodes.size());
    for (std::size_t i = 0; i < model.nodes.size(); ++i) {
        const std::int32_t parent = model.nodes[i].parent;
        const Mat4 local = pose.locals[i].matrix();
        pose.nodes[i] = parent < 0 ? local : pose.nodes[parent] * local;
    }
}

}  // namespace

void pose_model(Pose& pose, const Model& model, const Animator& animator, float tick_fraction) {
    if (animator.layers.empty()) return pose_clip(pose, model, nullptr, 0, false);
    for (const Playback& layer : animator.layers) {
        const Clip* clip = clip_of(layer, model);
        const double time = layer.time_before + (layer.time - layer.time_before) * tick_fraction;
        if (&layer == &animator.layers.front()) {
            sample_clip(model, clip, time, layer.loop, pose.locals, pose.weights);
            continue;
        }
        sample_clip(model, clip, time, layer.loop, pose.scratch.locals, pose.scratch.weights);
        blend_in_scratch(pose, glm::mix(layer.blend_before, layer.blend, tick_fraction));
    }
    place_nodes(pose, model);
}

void pose_clip(Pose& pose, const Model& model, const Clip* clip, double seconds, bool loop) {
    sample_clip(model, clip, seconds, loop, pose.locals, pose.weights);
    place_nodes(pose, model);
}

Placement bone_placement(const Model& model, const Pose& pose, std::string_view bone,
                         const Mat4& to_world) {
    const std::optional<std::uint32_t> node = find_node(model, bone);
    if (!node)
        refuse("model '{}' has no bone or object named '{}'; {}", model.name, bone,
               suggest(bone, names_among(model.nodes)));
    const Mat4 matrix = to_world * pose.nodes[*node];
    // Y runs along a bone, so that is the axis to keep if they are sheared or mirrored.
    const Vec3 y = normalize_or(Vec3{matrix[1]}, up);
    const Vec3 x = normalize_or(glm::cross(y, Vec3{matrix[2]}), {1, 0, 0});
    return {Vec3{matrix[3]}, glm::normalize(glm::quat_cast(Mat3{x, y, glm::cross(x, y)}))};
}

}  // namespace murk
