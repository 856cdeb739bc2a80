#include "bake/model/posing.hpp"

#include "game/animation/pose.hpp"

namespace murk {
namespace {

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
    Pose pose;
    pose_clip(pose, model, &clip, seconds, false);
    std::vector<Vec3> points;
    for (const ModelPart& part : model.parts) {
        const ModelShape& shape = *part.shape;
        for (std::size_t i = 0; i < shape.vertices.size(); ++i) {
            Vec3 position = shape.vertices[i].position;
            for (std::size_t at = model.nodes[part.node].first_weight;
                 const MorphTarget& target : shape.targets)
                position += target.positions[i] * pose.weights[at++];
            points.push_back(part.skin < 0 ? transform_point(pose.nodes[part.node], position)
                                           : skinned_point(model.skins[part.skin], shape.joints[i],
                                                           pose.nodes, position));
        }
    }
    return points;
}

}  // namespace murk
