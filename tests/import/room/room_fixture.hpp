#pragma once

#include "import/scene_file.hpp"
#include "support/files.hpp"

namespace murk::test {

inline const SourceNode& node_called(const SourceScene& scene, std::string_view name) {
    const auto found = std::ranges::find(scene.nodes, name, &SourceNode::name);
    if (found == scene.nodes.end()) throw std::runtime_error{"no node " + std::string{name}};
    return *found;
}

/// At 320x240, y down, with pixel edges on whole numbers.
inline Vec2 pixel_of(const SourceScene& scene, std::string_view camera, Vec3 point) {
    const SourceNode& node = node_called(scene, camera);
    const Vec4 clip =
        scene.cameras.at(node.camera).projection * glm::inverse(node.world) * Vec4{point, 1};
    return {160 + 160 * clip.x / clip.w, 120 - 120 * clip.y / clip.w};
}

inline Aabb box_of(const SourceScene& scene, std::string_view name) {
    const SourceNode& node = node_called(scene, name);
    Aabb box;
    for (const SourcePrimitive& primitive : scene.meshes.at(node.mesh).primitives) {
        for (const Vec3& position : primitive.positions)
            box.add(transform_point(node.world, position));
    }
    return box;
}

MATCHER_P2(IsWithin, distance, wanted, "") {
    for (int i = 0; i < arg.length(); ++i)
        *result_listener << arg[i] << " for " << wanted[i] << "; ";
    return glm::distance(arg, wanted) <= distance;
}

class TextScene : public testing::Test {
protected:
    explicit TextScene(Path name) : name_(std::move(name)) {}

    /// What it throws joins `problems`.
    SourceScene read(std::string_view text) {
        problems = {};
        SourceScene scene;
        problems.attempt([&] { scene = read_scene(scratch.write(name_, text), problems); });
        return scene;
    }
    [[nodiscard]] std::string said() const { return describe_all(problems); }

    ScratchFolder scratch;
    Problems problems;

private:
    Path name_;
};

}  // namespace murk::test
