#include <nlohmann/json.hpp>

#include "import/scene_file.hpp"
#include "support/files.hpp"
#include "support/gltf_builder.hpp"

namespace murk::test {
namespace {

struct GltfLongLists : testing::Test {
    static constexpr int count = 700;

    GltfLongLists() {
        for (int i = 0; i < count; ++i) {
            const auto x = static_cast<float>(i);
            gltf.object(name_of(i)).quad({x, 0, 0}, {x, 1, 0}, {x, 1, 1}, {x, 0, 1});
        }
    }

    static std::string name_of(int i) { return R"(],[{"\)" + std::to_string(i); }

    std::string error_in(const Path& file) {
        return error_from([&] { read_scene(file, problems); });
    }

    ScratchFolder scratch;
    GltfBuilder gltf;
    Problems problems;
};

TEST_F(GltfLongLists, KeepTheirOrder) {
    const SourceScene scene = read_scene(gltf.write(scratch / "long.glb"), problems);
    ASSERT_EQ(std::ssize(scene.nodes), count);
    for (int i = 0; i < count; ++i) {
        const SourcePrimitive& quad = scene.meshes.at(scene.nodes[i].mesh).primitives.at(0);
        ASSERT_EQ(scene.nodes[i].name, name_of(i));
        ASSERT_EQ(quad.positions.at(0).x, static_cast<float>(i));
        ASSERT_EQ(quad.triangles.size(), 6u);
    }
}

TEST_F(GltfLongLists, NameTheFirstFaultByItsNumber) {
    gltf.edit([](nlohmann::json& root) {
        root["accessors"][1500]["byteOffset"] = -4;
        for (int i = 1501; i < count * 3; ++i) root["accessors"][i].erase("count");
    });
    EXPECT_THAT(error_in(gltf.write(scratch / "long.glb")),
                testing::HasSubstr("the 'byteOffset' of accessor 1500 is missing or wrong"));
}

TEST_F(GltfLongLists, GiveTheLineOfASlip) {
    std::string nodes;
    for (int i = 0; i < 20'000; ++i) nodes += "{},\n";
    for (const char* ending : {"]}", "{} {}]}", ",{}]}", "{}}}"}) {
        const std::string text = R"({"asset": {"version": "2.0"}, "nodes": [)" + nodes + ending;
        EXPECT_THAT(error_in(scratch.write("slip.gltf", text)),
                    testing::HasSubstr("slip.gltf:20001: error: this is not valid JSON"));
    }
}

}  // namespace
}  // namespace murk::test
