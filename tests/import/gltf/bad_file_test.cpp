#include <nlohmann/json.hpp>

#include "core/random.hpp"
#include "import/scene_file.hpp"
#include "support/files.hpp"
#include "support/gltf_builder.hpp"

namespace murk::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

/// A little of everything.
GltfBuilder busy_scene() {
    GltfBuilder gltf;
    gltf.material("Wood").texture(1, 1, {{}});
    gltf.object("Door").material("Wood").paint(Vec3{0.5f}).floor({}, {1, 1});
    gltf.object("Door").skin({"Hinge"}).shape_key(up);
    gltf.object("Hinge").parent("Door").light("spot", 5).camera(60);
    gltf.clip("open", {{"Hinge", "scale", {0, 1}, {1, 1, 1, 2, 2, 2}}});
    return gltf;
}

struct BadGltf : testing::Test {
    ScratchFolder scratch;
    Problems problems;

    std::string error_in(const Path& file) {
        return error_from([&] { read_scene(file, problems); });
    }
    std::string error_in_text(std::string_view text, const char* name = "bad.gltf") {
        return error_in(scratch.write(name, text));
    }
    Path patched(const std::string& pointer, const std::string& value) {
        const auto change = [&](nlohmann::json& root) {
            root[nlohmann::json::json_pointer{pointer}] = nlohmann::json::parse(value);
        };
        return busy_scene().edit(change).write(scratch / "bad.glb");
    }
};

TEST_F(BadGltf, FilesThatAreNotGltfSayWhatTheyAre) {
    EXPECT_THAT(error_in(scratch / "gone.glb"), HasSubstr("gone.glb: error: no such file"));
    EXPECT_THAT(error_in_text(""), HasSubstr("empty"));
    EXPECT_THAT(error_in_text("v 0 0 0", "a.dae"), HasSubstr(".glb, .gltf, .blend, .fbx"));
    EXPECT_THAT(error_in_text("<html>"), HasSubstr("not a glTF or GLB file"));
    EXPECT_THAT(error_in_text("{}"), HasSubstr("asset.version"));
    EXPECT_THAT(error_in_text("{\n\n\"a\": NaN}"),
                HasSubstr("bad.gltf:3: error: this is not valid JSON"));
    EXPECT_THAT(error_in_text("{\"a\": 1e999}"), HasSubstr("too large"));
    EXPECT_THAT(error_in_text("{\"a\":" + std::string(1'000'000, '[')), HasSubstr("nests"));
    EXPECT_THAT(error_in_text("version https://git-lfs.github.com/spec/v1\n"),
                HasSubstr("git lfs pull"));
    EXPECT_THAT(error_in_text({"glTF\1\0\0\0\14\0\0\0", 12}), HasSubstr("GLB version 1"));
}

TEST_F(BadGltf, EachFaultNamesTheFileAndTheCause) {
    const std::vector<std::array<const char*, 3>> faults{
        {"/asset/version", R"("1.0")", "glTF version 1.0"},
        {"/extensionsRequired", R"(["EXT_unheard_of"])", "EXT_unheard_of"},
        {"/extensionsRequired", R"(["KHR_texture_basisu"])", "PNG or JPEG"},
        {"/buffers/0/uri", R"("lost%20data.bin")", "'lost data.bin' is missing"},
        {"/buffers/0/uri", R"("data:;base64,AAAA")", "cut short"},
        {"/buffers/0/uri", R"("data:;base64,*")", "not base64"},
        {"/scene", "4", "scene 4"},
        {"/nodes/0/mesh", "9", "node 'Door': it refers to mesh 9"},
        {"/nodes/0/mesh", "9.0", "node 'Door': it refers to mesh 9"},
        {"/nodes/0/scale", "[null, 1, 1]",
         "'Door': its scale holds something that is not a number"},
        {"/nodes/0/scale", "[1, 2]", "scale is not 3 numbers"},
        {"/nodes/0/scale", "[1, 1e300, 1]", "not a finite number"},
        {"/nodes/0/translation", "[1e30, 0, 0]", "node 'Door': it reaches over"},
        {"/nodes/1/children", "[0]", "cycle"},
        {"/nodes/0/children", "[1, 1]", "more than one node"},
        {"/meshes/0/primitives/0/attributes/NORMAL", "99", "mesh 'Door': it refers to accessor 99"},
        {"/meshes/0/primitives/0/material", "3", "material 3"},
        {"/meshes/0/primitives/0/mode", "9", "primitive mode"},
        {"/accessors/0/count", "3", "index 3 is out of range"},
        {"/accessors/0/count", "4000000000000", "runs past the end"},
        {"/accessors/0/byteOffset", "18446744073709551612", "runs past the end"},
        {"/accessors/0", R"({"count": 9000000, "type": "VEC3", "componentType": 5126})",
         "too many"},
        {"/accessors/1/componentType", "5126", "whole numbers"},
        {"/accessors/2/count", "2", "4 vertices but 2 values of TEXCOORD_0"},
        {"/skins/0/joints", "[7]", "node 7"},
        {"/skins/0/joints", "[0, 1]", "more joints than bind poses"},
        {"/animations/0/channels/0/sampler", "2", "clip 'open': it refers to sampler 2"},
        {"/cameras/0/perspective/yfov", "0", "field of view"},
    };
    for (const auto& [pointer, value, cause] : faults) {
        const Path file = patched(pointer, value);
        EXPECT_THAT(error_in(file), AllOf(StartsWith(file.string()), HasSubstr(cause))) << pointer;
    }
}

TEST_F(BadGltf, AVertexThatIsNotANumberNamesItsMesh) {
    GltfBuilder gltf;
    gltf.object("Rock").triangle({}, {1, 0, 0}, {0, NAN, 0});
    EXPECT_THAT(error_in(gltf.write(scratch / "a.glb")),
                HasSubstr("mesh 'Rock': a vertex is at NaN"));
}

TEST_F(BadGltf, AMissingOrBrokenTextureIsAWarningAndAPlaceholder) {
    scratch.write("broken.png", "not a picture");
    for (const std::string name : {"lost.png", "broken.png"}) {
        const SourceScene scene = read_scene(patched("/images/0/uri", '"' + name + '"'), problems);
        EXPECT_EQ(scene.materials.at(0).image->name, "placeholder");
        EXPECT_THAT(problems.all().back().message, AllOf(HasSubstr("'Wood'"), HasSubstr(name)));
    }
    EXPECT_FALSE(problems.has_errors());
}

TEST_F(BadGltf, CopiesThatAddUpPastTheLimitAreRefused) {
    GltfBuilder gltf;
    for (int i = 0; i < 1000; ++i) gltf.object("Heap").box({}, Vec3{1});
    for (int i = 0; i < 1000; ++i) gltf.object(std::to_string(i)).copy_of("Heap");
    EXPECT_THAT(error_in(gltf.write(scratch / "a.glb")), HasSubstr("12012000 triangles"));
}

TEST_F(BadGltf, AVeryDeepFamilyIsFine) {
    constexpr int depth = 30'000;
    std::string text = R"({"asset": {"version": "2.0"}, "nodes": [)";
    for (int i = 1; i < depth; ++i) text += R"({"children": [)" + std::to_string(i) + "]},";
    EXPECT_EQ(read_scene(scratch.write("a.gltf", text + "{}]}"), problems).nodes.size(), depth);
}

TEST_F(BadGltf, CutShortAtAnyLength) {
    GltfBuilder gltf;
    gltf.object("A").floor({}, {1, 1});
    for (const char* name : {"cut.glb", "cut.gltf"}) {
        const Path file = gltf.write(scratch / name);
        for (auto size = std::filesystem::file_size(file) - 1; size >= 4; --size) {
            std::filesystem::resize_file(file, size);
            ASSERT_THAT(error_in(file), HasSubstr("cut short")) << name << size;
        }
    }
}

TEST_F(BadGltf, AnyValueMayBeWrongWithoutACrash) {
    const auto sound =
        nlohmann::json::parse(read_text_file(busy_scene().write(scratch / "a.gltf")));
    const nlohmann::json leaves = sound.flatten();
    const auto wrong =
        nlohmann::json::parse(R"([-2, 0, 1, 3, 2147483647, 1e39, "a", null, [], {}])");
    Random random{1};
    int refused = 0;
    for (const auto& leaf : leaves.items()) {
        for (int round = 0; round < 4; ++round) {
            nlohmann::json::json_pointer pointer{leaf.key()};
            if (round == 3) pointer.pop_back();
            nlohmann::json broken = sound;
            broken[pointer] = wrong[random.below(wrong.size())];
            refused += !error_from([&] {
                            const SourceScene scene =
                                read_scene(scratch.write("b.gltf", broken.dump()), problems);
                            EXPECT_TRUE(triangle_count(scene) == 0 ||
                                        is_finite(scene_bounds(scene).size()));
                        }).empty();
        }
    }
    EXPECT_GT(refused, 100);
}

}  // namespace
}  // namespace murk::test
