// Third-party files, against figures that were taken from their JSON and confirmed by Blender.
#include <nlohmann/json.hpp>

#include "import/scene_file.hpp"
#include "support/files.hpp"

namespace murk::test {
namespace {

void expect_bounds(const Aabb& bounds, const nlohmann::json& expected) {
    const float tolerance = 1e-4f * std::max(1.0f, glm::length(bounds.size()));
    for (int axis = 0; axis < 3; ++axis) {
        EXPECT_NEAR(bounds.min[axis], expected["min"][axis].get<float>(), tolerance);
        EXPECT_NEAR(bounds.max[axis], expected["max"][axis].get<float>(), tolerance);
    }
}

void expect_figures(const SourceScene& scene, const nlohmann::json& expected) {
    const auto nodes_with = [&](int SourceNode::*field) {
        return std::ranges::count_if(scene.nodes,
                                     [&](const auto& node) { return node.*field >= 0; });
    };
    EXPECT_EQ(triangle_count(scene), expected["triangles"].get<std::size_t>());
    EXPECT_EQ(world_triangles(scene).size(), triangle_count(scene));
    EXPECT_EQ(nodes_with(&SourceNode::camera), expected["cameras"].get<int>());
    EXPECT_EQ(nodes_with(&SourceNode::light), expected["lights"].get<int>());
    EXPECT_EQ(nodes_with(&SourceNode::skin) > 0, expected["skinned"].get<bool>());
    if (!expected["bounds"].is_null()) expect_bounds(scene_bounds(scene), expected["bounds"]);
    ASSERT_EQ(scene.clips.size(), expected["animations"].size());
    for (std::size_t i = 0; i < scene.clips.size(); ++i) {
        const nlohmann::json& name = expected["animations"][i];
        EXPECT_EQ(scene.clips[i].name,
                  name.is_null() ? "clip" + std::to_string(i + 1) : name.get<std::string>());
    }
}

TEST(GltfCorpus, EveryFileGivesItsFigures) {
    SKIP_WITHOUT_CORPUS();
    const auto all = nlohmann::json::parse(read_text_file(corpus_folder() / "expected.json"));
    ASSERT_FALSE(all["gltf"].empty());
    for (const auto& entry : all["gltf"].items()) {
        SCOPED_TRACE(entry.key());
        Problems problems;
        problems.attempt([&] {
            expect_figures(read_scene(corpus_folder() / entry.key(), problems), entry.value());
        });
        EXPECT_EQ(describe_all(problems), "");
    }
}

}  // namespace
}  // namespace murk::test
