#include "bake/model/posing.hpp"

#include <numeric>

namespace murk {
namespace {

std::vector<float> value_at(const ClipCurve& curve, float time) {
    const std::vector<float>& times = curve.times;
    const std::size_t next = std::ranges::upper_bound(times, time) - times.begin();
    const std::size_t from = std::max<std::size_t>(next, 1) - 1;
    const bool holds =
        next == 0 || next == times.size() || curve.interpolation == Interpolation::Step;
    const std::size_t width = curve.width();
    const auto key = [&](std::size_t i) {
        const bool has_tangents = curve.interpolation == Interpolation::Cubic;
        return &curve.values[(has_tangents ? 3 * i + 1 : i) * width];
    };
    std::vector<float> value(key(from), key(from) + width);
    if (holds) return value;
    const float along = (time - times[from]) / (times[next] - times[from]);
    // A quaternion and its negative are one rotation.
    const bool flips = curve.target == CurveTarget::Rotation &&
                       std::inner_product(value.begin(), value.end(), key(next), 0.0f) < 0;
    for (std::size_t i = 0; i < width; ++i)
        value[i] = glm::mix(value[i], flips ? -key(next)[i] : key(next)[i], along);
    return value;
}

Vec3 skinned_point(const ModelSkin& skin, const JointWeights& vertex,
                   const std::vector<Mat4>& nodes, Vec3 position) {
    Vec3 skinned{0};
    for (int rank = 0; rank < 4; ++rank) {
        const std::uint16_t joint = vertex.joints[rank];
        const Vec3 local = transform_point(skin.inverse_binds[joint], position);
        skinned += transform_point(nodes[skin.joints[joint]], local) * vertex.weights[rank];
    }
    return skinned;
}

}  // namespace

Aabb rest_bounds(const Model& model) {
    return posed_bounds(model, {}, 0);
}

Aabb posed_bounds(const Model& model, const Clip& clip, float seconds) {
    Aabb bounds;
    for (const Vec3& point : posed_points(model, clip, seconds)) bounds.add(point);
    return bounds;
}

std::vector<Vec3> posed_points(const Model& model, const Clip& clip, float seconds) {
    std::vector<NodeTransform> locals(model.nodes.size());
    std::ranges::transform(model.nodes, locals.begin(), &ModelNode::rest);
    std::vector<float> weights = model.rest_weights;
    for (const ClipCurve& curve : clip.curves) {
        const std::vector<float> v = value_at(curve, clip.start + seconds);
        NodeTransform& local = locals[curve.node];
        if (curve.target == CurveTarget::Translation) local.translation = {v[0], v[1], v[2]};
        if (curve.target == CurveTarget::Rotation)
            local.rotation = glm::normalize(Quat{v[3], v[0], v[1], v[2]});
        if (curve.target == CurveTarget::Scale) local.scale = {v[0], v[1], v[2]};
        if (curve.target == CurveTarget::Weights)
            std::ranges::copy(v, weights.begin() + model.nodes[curve.node].first_weight);
    }
    std::vector<Mat4> nodes;
    nodes.reserve(locals.size());
    for (const ModelNode& node : model.nodes) {
        const Mat4 local = locals[nodes.size()].matrix();
        nodes.push_back(node.parent < 0 ? local : nodes[node.parent] * local);
    }

    std::vector<Vec3> points;
    for (const ModelPart& part : model.parts) {
        const ModelShape& shape = *part.shape;
        for (std::size_t i = 0; i < shape.vertices.size(); ++i) {
            Vec3 position = shape.vertices[i].position;
            for (std::size_t at = model.nodes[part.node].first_weight;
                 const MorphTarget& target : shape.targets)
                position += target.positions[i] * weights[at++];
            points.push_back(part.skin < 0 ? transform_point(nodes[part.node], position)
                                           : skinned_point(model.skins[part.skin], shape.joints[i],
                                                           nodes, position));
        }
    }
    return points;
}

}  // namespace murk
