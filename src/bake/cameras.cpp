#include "bake/cameras.hpp"

namespace murk {
namespace {

/// Older Blenders put each camera on a child of its object, to turn it.
const std::string& camera_name(const SourceScene& scene, const SourceNode& node) {
    if (node.parent < 0) return node.name;
    const std::string& parent = scene.nodes[node.parent].name;
    return node.name == parent + "_Orientation" ? parent : node.name;
}

}  // namespace

std::vector<Camera> scene_cameras(const SourceScene& scene) {
    std::vector<Camera> cameras;
    for (const SourceNode& node : scene.nodes) {
        if (node.camera < 0) continue;
        const Vec3 back = normalize_or(Vec3{node.world[2]}, {0, 0, 1});
        const Vec3 right = normalize_or(glm::cross(Vec3{node.world[1]}, back), {1, 0, 0});
        const Quat rotation = glm::quat_cast(Mat3{right, glm::cross(back, right), back});
        cameras.push_back({camera_name(scene, node),
                           {Vec3{node.world[3]}, rotation},
                           scene.cameras[node.camera].projection});
    }
    return cameras;
}

}  // namespace murk
