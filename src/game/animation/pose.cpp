#include "game/animation/pose.hpp"

#include "core/choice.hpp"

namespace murk {
namespace {

struct KeySpan {
    std::size_t from = 0;
    std::size_t to = 0;
    float along = 0;
    float seconds = 0;
};

KeySpan keys_around(const ClipCurve& curve, float time) {
    const std::vector<float>& times = curve.times;
    const bool steps = curve.interpolation == Interpolation::Step;
    // The bias stops a rounding error from missing a step that falls on a tick.
    const float sought = steps ? time + 1e-5f : time;
    const auto next =
        static_cast<std::size_t>(std::ranges::upper_bound(times, sought) - times.begin());
    if (next == 0) return {};
    if (next == times.size() || steps) return {next - 1, next - 1};
    const float seconds = times[next] - times[next - 1];
    return {next - 1, next, (time - times[next - 1]) / seconds, seconds};
}

void interpolate(const ClipCurve& curve, const KeySpan& keys, std::span<float> out) {
    const std::size_t width = out.size();
    const float t = keys.along;
    if (curve.interpolation != Interpolation::Cubic) {
        for (std::size_t i = 0; i < width; ++i) {
            const float from = curve.values[keys.from * width + i];
            out[i] = from + (curve.values[keys.to * width + i] - from) * t;
        }
        return;
    }
    const float arrived = t * t * (3 - 2 * t);
    const float leaving = keys.seconds * t * (1 - t) * (1 - t);
    const float arriving = keys.seconds * t * t * (t - 1);
    for (std::size_t i = 0; i < width; ++i) {
        const float* from = &curve.values[keys.from * 3 * width + i];
        const float* to = &curve.values[keys.to * 3 * width + i];
        out[i] = from[width] * (1 - arrived) + from[2 * width] * leaving + to[width] * arrived +
                 to[0] * arriving;
    }
}

Quat rotation_from(const float* xyzw) {
    return glm::normalize(Quat{xyzw[3], xyzw[0], xyzw[1], xyzw[2]});
}

Quat rotation_at(const ClipCurve& curve, const KeySpan& keys) {
    if (curve.interpolation != Interpolation::Cubic) {
        return glm::normalize(portable::slerp(rotation_from(&curve.values[keys.from * 4]),
                                              rotation_from(&curve.values[keys.to * 4]),
                                              keys.along));
    }
    std::array<float, 4> xyzw{};
    interpolate(curve, keys, xyzw);
    return rotation_from(xyzw.data());
}

Vec3 vector_at(const ClipCurve& curve, const KeySpan& keys) {
    std::array<float, 3> xyz{};
    interpolate(curve, keys, xyz);
    return {xyz[0], xyz[1], xyz[2]};
}

/// Samples the curve at `time` into its node's `transform` or morph `weights`. Outside the range of
/// the keys, the nearest key holds.
void apply_curve(const ClipCurve& curve, float time, NodeTransform& transform,
                 std::span<float> weights) {
    const KeySpan keys = keys_around(curve, time);
    switch (curve.target) {
        case CurveTarget::Translation: transform.translation = vector_at(curve, keys); break;
        case CurveTarget::Rotation: transform.rotation = rotation_at(curve, keys); break;
        case CurveTarget::Scale: transform.scale = vector_at(curve, keys); break;
        case CurveTarget::Weights: interpolate(curve, keys, weights); break;
        case CurveTarget::KeyFrame:
            std::ranges::fill(weights, 0.0f);
            weights[static_cast<std::size_t>(curve.values[keys.from])] += 1 - keys.along;
            weights[static_cast<std::size_t>(curve.values[keys.to])] += keys.along;
            break;
    }
}

/// Interpolates from `a` to `b`, turning the short way round.
NodeTransform blend_transforms(const NodeTransform& a, const NodeTransform& b, float along) {
    return {glm::mix(a.translation, b.translation, along),
            glm::normalize(portable::slerp(a.rotation, b.rotation, along)),
            glm::mix(a.scale, b.scale, along)};
}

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
