#include <nlohmann/json.hpp>

#include "import/scene_file.hpp"
#include "support/files.hpp"
#include "support/gltf_builder.hpp"

namespace murk::test {
namespace {

using nlohmann::json;
using testing::ElementsAre;

struct GltfScene : testing::Test {
    ScratchFolder scratch;
    GltfBuilder gltf;
    Problems problems;

    SourceScene read(const char* name = "scene.glb") {
        return read_scene(gltf.write(scratch / name), problems);
    }
    void patch(const char* pointer, const char* value) {
        gltf.edit([=](json& root) { root[json::json_pointer{pointer}] = json::parse(value); });
    }
    SourcePrimitive first_primitive() { return read().meshes.at(0).primitives.at(0); }
};

TEST_F(GltfScene, TextAndBinaryInAnyLetterCaseReadAlike) {
    gltf.object("Child").parent("Parent").at({1, 0, 0}).box({0, 0, 0}, {1, 2, 3});
    gltf.object("Parent").at({0, 10, 0}).scaled(Vec3{2});
    for (const char* name : {"a.glb", "b.GLTF", "c.Glb"}) {
        const SourceScene scene = read(name);
        EXPECT_EQ(scene.nodes.at(0).name, "Parent");
        EXPECT_EQ(scene.nodes.at(1).parent, 0);
        EXPECT_EQ(triangle_count(scene), 12u);
        EXPECT_EQ(scene_bounds(scene).min, Vec3(2, 10, 0));
        EXPECT_EQ(scene_bounds(scene).max, Vec3(4, 14, 6));
    }
    EXPECT_EQ(describe_all(problems), "");
}

TEST_F(GltfScene, MirroredCopiesStillFaceOutwards) {
    gltf.object("Plain").box(Vec3{-1}, Vec3{1});
    gltf.object("Once").copy_of("Plain").scaled({-1, 1, 1});
    gltf.object("Twice").copy_of("Plain").scaled({-1, -1, 1});
    gltf.object("Nested").copy_of("Plain").parent("Once").scaled({1, 1, -1});
    const SourceScene scene = read();
    EXPECT_EQ(scene.meshes.size(), 1u);
    ASSERT_EQ(triangle_count(scene), 48u);
    for (const Triangle& face : world_triangles(scene)) {
        EXPECT_GT(glm::dot(face.cross(), face.centre()), 0);
    }
}

TEST_F(GltfScene, AMirroringMatrixSplitsIntoTheSameTransform) {
    gltf.object("A");
    patch("/nodes/0/matrix", "[0,2,0,0, 3,0,0,0, 0,0,4,0, 5,6,7,1]");
    const SourceNode node = read().nodes.at(0);
    for (int i = 0; i < 4; ++i)
        EXPECT_LT(glm::distance(node.local.matrix()[i], node.world[i]), 1e-5f);
    EXPECT_EQ(transform_point(node.world, {1, 0, 0}), Vec3(5, 8, 7));
}

TEST_F(GltfScene, ReadsCustomPropertiesWhereverTheyAre) {
    gltf.material("Wood").property("surface", "wood").property("scroll", std::vector{0.0, 0.25});
    gltf.object("Door").material("Wood").box({}, Vec3{1}).property("swing", 45);
    gltf.object("Door").property("open", true).mesh_property("entity", "door").light("spot", 9);
    patch("/extensions/KHR_lights_punctual/lights/0/extras", R"({"flicker": 0.5})");
    patch("/nodes/0/extras/track", R"({"name": "Rails", "type": "Object"})");
    patch("/nodes/0/extras/cycles", R"({"samples": 3})");
    const SourceScene scene = read();
    EXPECT_EQ(scene.nodes[0].properties,
              (Properties{{"swing", 45.0}, {"open", true}, {"track", "Rails"}}));
    EXPECT_EQ(scene.meshes[0].properties, (Properties{{"entity", "door"}}));
    EXPECT_EQ(scene.materials[0].properties,
              (Properties{{"surface", "wood"}, {"scroll", std::vector{0.0, 0.25}}}));
    EXPECT_EQ(scene.lights.at(0).properties, (Properties{{"flicker", 0.5}}));
    EXPECT_EQ(scene.lights[0].kind, LightKind::Spot);
    EXPECT_EQ(scene.lights[0].intensity, 9);
}

TEST_F(GltfScene, ReadsMaterials) {
    const std::vector<Rgba8> pixels{{255, 0, 0}, {0, 0, 255, 7}};
    gltf.material("M").texture(2, 1, pixels).colour({0.5f, 1, 1, 1}).alpha_mode("MASK");
    gltf.material("M").double_sided().unlit().emission({0.5f, 0, 0});
    gltf.object("A").material("M").floor({}, {1, 1});
    patch("/materials/0/extensions/KHR_materials_emissive_strength", R"({"emissiveStrength": 4})");
    patch("/samplers", R"([{"wrapS": 33071, "wrapT": 33648}])");
    patch("/textures/0/sampler", "0");
    const SourceMaterial material = read().materials.at(0);
    EXPECT_EQ(material.image->pixels, pixels);
    EXPECT_EQ(material.base_colour, Vec4(0.5f, 1, 1, 1));
    EXPECT_EQ(material.alpha_mode, AlphaMode::Mask);
    EXPECT_TRUE(material.double_sided && material.unlit);
    EXPECT_EQ(material.emission, Vec3(2, 0, 0));
    EXPECT_EQ(material.wrap_u, Wrap::Clamp);
    EXPECT_EQ(material.wrap_v, Wrap::Mirror);
}

TEST_F(GltfScene, AppliesTheTextureTransformToTheChosenSet) {
    gltf.material("M").texture(1, 1, {{}});
    gltf.object("A").material("M").floor({}, {1, 1});
    patch("/meshes/0/primitives/0/attributes", R"({"POSITION": 0, "TEXCOORD_1": 2})");
    // The example in the extension's specification, which shows the image's lower left quarter.
    patch("/materials/0/pbrMetallicRoughness/baseColorTexture/extensions/KHR_texture_transform",
          R"({"offset": [0, 1], "rotation": 1.57079632679, "scale": [0.5, 0.5], "texCoord": 1})");
    const std::vector<Vec2> uvs = first_primitive().uvs;
    const std::vector<Vec2> expected{{0.5f, 1}, {0.5f, 0.5f}, {0, 0.5f}, {0, 1}};
    ASSERT_EQ(uvs.size(), 4u);
    for (int i = 0; i < 4; ++i) EXPECT_LT(glm::distance(uvs[i], expected[i]), 1e-6f);
}

TEST_F(GltfScene, PaintBehindABlankColourSetShowsOnlyFromBlendersThatHideIt) {
    gltf.object("Cube").paint(Vec3{0.216f}).floor({}, {1, 1});
    gltf.object("Blank").paint(Vec3{1}).floor({}, {1, 1});
    gltf.edit([](json& root) {
        json& cube = root["meshes"][0]["primitives"][0]["attributes"];
        json& blank = root["meshes"][1]["primitives"][0]["attributes"];
        cube["COLOR_1"] = cube["COLOR_0"];
        cube["COLOR_0"] = blank["COLOR_0"];
    });
    for (const char* other : {R"("Houdini")", R"("Khronos glTF Blender I/O v3.6.28")"}) {
        patch("/asset/generator", other);
        EXPECT_THAT(first_primitive().colours, testing::Each(Vec4{1}));
    }
    patch("/asset/generator", R"("Khronos glTF Blender I/O v4.3.47")");
    EXPECT_THAT(first_primitive().colours, testing::Each(Vec4{Vec3{0.216f}, 1}));
    EXPECT_EQ(first_primitive().colours.size(), 4u);
}

TEST_F(GltfScene, KeepsLooseEdgesAndPoints) {
    gltf.object("Track").edge({0, 0, 0}, {1, 0, 0}).edge({1, 0, 0}, {2, 0, 0}).point({5, 5, 5});
    const SourceScene scene = read();
    EXPECT_THAT(scene.meshes[0].primitives.at(0).edges, ElementsAre(0, 1, 2, 3));
    EXPECT_THAT(scene.meshes[0].primitives.at(1).positions, ElementsAre(Vec3{5}));
    EXPECT_EQ(triangle_count(scene), 0u);
    patch("/meshes/0/primitives/0/mode", "2");
    EXPECT_THAT(first_primitive().edges, ElementsAre(0, 1, 1, 2, 2, 3, 3, 0));
}

TEST_F(GltfScene, EveryTriangleOfAStripFacesOneWay) {
    gltf.object("A").point({0, 1, 0}).point({0, 0, 0}).point({1, 1, 0}).point({1, 0, 0});
    patch("/meshes/0/primitives/0/mode", "5");
    const std::vector<Triangle> faces = world_triangles(read());
    ASSERT_EQ(faces.size(), 2u);
    for (const Triangle& face : faces) EXPECT_EQ(face.cross(), Vec3(0, 0, 1));
}

TEST_F(GltfScene, ReadsQuantisedPositions) {
    gltf.object("A").point({});
    patch("/buffers/0/uri", R"("data:;base64,/38BgAAA")");  // 32767, -32767, 0
    patch("/bufferViews/0/byteLength", "6");
    patch("/accessors/0/componentType", "5122");
    patch("/meshes/0/primitives/0", R"({"attributes": {"POSITION": 0}, "mode": 0})");
    patch("/extensionsRequired", R"(["KHR_mesh_quantization"])");
    EXPECT_THAT(first_primitive().positions, ElementsAre(Vec3{32767, -32767, 0}));
    patch("/accessors/0/normalized", "true");
    EXPECT_THAT(first_primitive().positions, ElementsAre(Vec3{1, -1, 0}));
}

TEST_F(GltfScene, ExpandsInstances) {
    gltf.object("Tree").at({0, 1, 0}).triangle({0, 0, 0}, {1, 0, 0}, {0, 0, 1});
    patch("/nodes/0/extensions/EXT_mesh_gpu_instancing", R"({"attributes": {"TRANSLATION": 0}})");
    const SourceScene scene = read();
    EXPECT_EQ(triangle_count(scene), 3u);
    EXPECT_EQ(scene_bounds(scene).max, Vec3(2, 1, 2));
}

TEST_F(GltfScene, ACameraKeepsItsVerticalFieldOfView) {
    gltf.object("Eye").camera(90);
    const Vec4 clip = read().cameras.at(0).projection * Vec4{4, 3, -3, 1};
    EXPECT_NEAR(clip.x / clip.w, 1, 1e-5);
    EXPECT_NEAR(clip.y / clip.w, 1, 1e-5);
}

TEST_F(GltfScene, FindsAndRecordsCompanionsHoweverTheyAreSpelt) {
    gltf.material("M").texture(1, 1, {{}});
    gltf.object("A").material("M").floor({}, {1, 1});
    const Path image = scratch.write("Maps/Café 1.PNG", text_of(png_bytes(1, 1, {{1, 2, 3}})));
    for (const char* uri : {R"("Maps/Caf%C3%A9%201.PNG")", R"("maps\\café 1.png")"}) {
        patch("/images/0/uri", uri);
        const SourceScene scene = read();
        EXPECT_THAT(scene.materials[0].image->pixels, ElementsAre(Rgba8{1, 2, 3}));
        EXPECT_THAT(scene.companions, ElementsAre(image.string()));
    }
}

TEST_F(GltfScene, AByteOrderMarkIsIgnored) {
    gltf.object("Café").floor({}, {1, 1});
    const std::string text = read_text_file(gltf.write(scratch / "plain.gltf"));
    const Path marked = scratch.write("marked.gltf", "\xef\xbb\xbf" + text);
    EXPECT_EQ(read_scene(marked, problems).nodes.at(0).name, "Café");
}

TEST_F(GltfScene, AClipStartsAtItsFirstKeyAndHasANameOfItsOwn) {
    gltf.object("A");
    const GltfKeys keys{"A", "scale", {5 / 24.0f, 25 / 24.0f}, {1, 1, 1, 2, 2, 2}};
    gltf.clip("walk", {keys}).clip("", {keys}).clip("walk", {keys});
    const SourceScene scene = read();
    EXPECT_FLOAT_EQ(scene.clips.at(0).start, 5 / 24.0f);
    EXPECT_FLOAT_EQ(scene.clips.at(0).loop_seconds, 20 / 24.0f);
    EXPECT_EQ(scene.clips.at(1).name, "clip2");
    EXPECT_EQ(scene.clips.at(2).name, "walk_2");
}

TEST_F(GltfScene, ACameraOfAStatedShapeKeepsItsWidth) {
    gltf.object("Eye").camera(90);
    const auto expect_corner = [&](Vec4 point) {
        const Vec4 clip = read().cameras.at(0).projection * point;
        EXPECT_NEAR(clip.x / clip.w, 1, 1e-5);
        EXPECT_NEAR(clip.y / clip.w, 1, 1e-5);
    };
    patch("/cameras/0/perspective/aspectRatio", "2");
    expect_corner({2, 1.5f, -1, 1});
    patch("/cameras/0", R"({"type": "orthographic",
                            "orthographic": {"xmag": 8, "ymag": 4, "znear": 0.1, "zfar": 9}})");
    expect_corner({8, 6, -1, 1});
}

}  // namespace
}  // namespace murk::test
