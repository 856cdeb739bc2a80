#include "bake/level/scenes.hpp"

namespace murk::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

struct LevelMarkup : LevelTest {
    LevelMarkup() { context.light = false; }

    std::string messages_for(const Properties& markup) {
        scene.nodes.clear();
        add("Gate", box(Vec3{0}, Vec3{1}), markup);
        bake();
        return messages();
    }
};

void expect_near(Vec3 found, Vec3 expected) {
    EXPECT_LT(glm::distance(found, expected), 1e-4f) << found.x << " " << found.y << " " << found.z;
}

TEST_F(LevelMarkup, ChildrenInheritFlagsUnlessTheySetTheirOwn) {
    const int parent = add("Ghost", {floor_square({}, 1)}, {{"Collide", "no"}});
    add("Child", {floor_square({}, 2)}, {}, Mat4{1}, parent);
    add("Wall", {floor_square({}, 4)}, {{"collide", 1.0}, {"visible", false}}, Mat4{1}, parent);
    add("Zone", {floor_square({}, 8)}, {{"zone", "Camera"}});
    scene.nodes[add("Camera", {})].camera = 0;
    scene.cameras.emplace_back();
    bake();
    EXPECT_EQ(total_area(drawn()), 1 + 4);
    EXPECT_EQ(total_area(solid()), 16);
    EXPECT_EQ(messages(), "");
}

TEST_F(LevelMarkup, AnObjectOverridesItsMaterialsForItselfAlone) {
    scene.materials[0].properties = {{"surface", "stone"}};
    add("Path", {floor_square({2, 0, 2}, 1)});
    add("Pool", {floor_square({4, 0, 2}, 1)}, {{"surface", "water"}, {"blend", "average"}});
    bake();
    EXPECT_THAT(baked.level.surfaces, ElementsAre("", "stone", "water"));
    EXPECT_THAT(baked.chunks.at(0).solid.surfaces, ElementsAre(1, 1, 2, 2));
    EXPECT_EQ(baked.level.materials.at(0).blend, Blend::Opaque);
    EXPECT_EQ(baked.level.materials.at(1).blend, Blend::Average);
}

TEST_F(LevelMarkup, SkyIsUnlitAndInOrderOfName) {
    add("b moon", {floor_square({0, 2, 0}, 1)}, {{"sky", true}});
    add("a dome", {floor_square({0, 1, 0}, 1)}, {{"sky", true}});
    bake();
    const Mesh& sky = baked.level.sky;
    ASSERT_EQ(sky.batches.size(), 2u);
    EXPECT_EQ(sky.batches[0].bounds.min.y, 1);
    EXPECT_TRUE(baked.level.materials[sky.batches[0].material].unlit);
    EXPECT_TRUE(baked.chunks.empty());
}

TEST_F(LevelMarkup, ABillboardFacesPlusZAboutItsPivot) {
    add("Flame", {quad({-1, 0, 0}, {2, 0, 0}, {0, 1, 0})}, {{"billboard", true}},
        moved({5, 1, 5}, Vec3{2}, 70));
    bake();
    const Billboard& billboard = baked.chunks.at(0).billboards.at(0);
    expect_near(billboard.pivot, {5, 1, 5});
    expect_near(billboard.mesh.vertices.at(2).position, {2, 2, 0});
    expect_near(baked.level.bounds.min, {3, 1, 3});
    EXPECT_TRUE(solid().empty());
}

TEST_F(LevelMarkup, ScatterPutsAModelOnEachDistinctVertex) {
    add("Leaves", {floor_square({0, 3, 0}, 2)}, {{"collide", false}});
    add("Trunk", {floor_square({0, 1, 0}, 1)}, {{"visible", false}});
    const Ref<SourceScene> tree = share(scene);
    context.model_names = {"tree"};
    context.find_model = [&](const std::string& name) { return name == "tree" ? tree : nullptr; };
    scene.nodes.clear();
    const int wood = add("Wood", box(Vec3{0}, Vec3{10}), {{"scatter", "Tree"}});
    bake();
    EXPECT_NEAR(total_area(drawn()), 8 * 4, 1e-3);
    EXPECT_NEAR(total_area(solid()), 8 * 1, 1e-3);
    EXPECT_GT(baked.level.bounds.max.x, 11.01f);

    scene.nodes[wood].properties["scatter_scale"] = 0.5;
    bake();
    EXPECT_GT(std::abs(total_area(solid()) - 8), 0.01);
    scene.nodes[wood].properties["scatter"] = "tre";
    bake();
    EXPECT_THAT(messages(), AllOf(HasSubstr("'Wood'"), HasSubstr("did you mean 'tree'")));
}

TEST_F(LevelMarkup, AnObjectUsedAsAPatternIsNotDrawnWhereItStands) {
    add("Rock", {floor_square({}, 1)}, {}, moved({100, 100, 100}));
    const int field = add("Field", {{.positions = {{0, 0, 0}, {5, 0, 0}}}}, {{"scatter", "Rock"}});
    bake();
    EXPECT_EQ(drawn().size(), 4u);
    EXPECT_LT(glm::length(baked.level.bounds.max), 6);
    scene.nodes[field].mesh = -1;
    bake();
    EXPECT_THAT(messages(), HasSubstr("Loose Points"));
}

TEST_F(LevelMarkup, ADoorIsReadFromObjectOrMeshAndKeepsItsChildren) {
    const Mat4 world = moved({3, 0, 4}, {2, 1, 1}, 90);
    const int door = add("Door.001", box({0, 0, 0}, {1, 2, 0.1f}), {{"swing", "45"}}, world);
    scene.meshes[0].properties = {{"Entity", "Door "}, {"swing", 10.0}};
    add("Knob", box({0, 0, 0}, {0.1f, 0.1f, 0.3f}), {}, world, door);
    bake();
    const PlacedEntity& placed = entity("Door.001");
    EXPECT_EQ(placed.kind, "door");
    EXPECT_EQ(placed.parameters.at("swing"), Value{45.0});
    expect_near(placed.volume.max, {2, 2, 0.3f});
    expect_near(placed.placement.to_world({1, 0, 0}), {3, 0, 3});
    EXPECT_EQ(placed.mesh.indices.size(), 24u * 3);
    EXPECT_EQ(placed.solid.triangles.size(), 24u);
    EXPECT_TRUE(baked.chunks.empty());
    EXPECT_EQ(messages(), "");
}

TEST_F(LevelMarkup, AMirroredDoorOpensTheOtherWay) {
    add("Door", box({0, 0, 0}, {1, 2, 0.1f}), {{"entity", "door"}}, moved({}, {-1, 1, 1}));
    bake();
    expect_near(entity("Door").volume.min, {-1, 0, 0});
    EXPECT_EQ(entity("Door").parameters.at("swing"), Value{-90.0});
}

TEST_F(LevelMarkup, StandInsGiveVolumesAndRepeatedNamesAreMadeUnique) {
    add("Spot", box({-1, 0, -1}, {1, 3, 1}), {{"entity", "trigger"}});
    add("Spot", {}, {{"entity", "marker"}}, moved({}, {2, 3, 4}));
    add("Spot.001", {}, {{"entity", "spawn"}});
    bake();
    ASSERT_EQ(baked.level.entities.size(), 3u);
    expect_near(entity("Spot").volume.max, {1, 3, 1});
    expect_near(entity("Spot.002").volume.min, {-2, -3, -4});
    EXPECT_TRUE(baked.chunks.empty());
}

TEST_F(LevelMarkup, ALiftsTravelComesFromRiseOrTo) {
    add("Up", box(Vec3{0}, Vec3{1}), {{"entity", "lift"}, {"rise", -3.0}});
    add("Over", box(Vec3{0}, Vec3{1}), {{"entity", "lift"}, {"to", "far side"}}, moved({1, 0, 0}));
    add("Far Side", {}, {}, moved({5, 2, 0}));
    bake();
    EXPECT_EQ(as_text(entity("Up").parameters.at("travel")), "0,-3,0");
    EXPECT_EQ(as_text(entity("Over").parameters.at("travel")), "4,2,0");
}

TEST_F(LevelMarkup, MistakesNameTheObjectAndTheFix) {
    const std::vector<std::pair<Properties, std::string>> mistakes{
        {{{"entitty", "door"}}, "did you mean 'entity'"},
        {{{"entity", "dor"}}, "did you mean 'door'"},
        {{{"entity", "Door.001"}}, "did you mean 'door'"},
        {{{"entity", "door"}, {"swng", 1.0}}, "did you mean 'swing'"},
        {{{"entity", "door"}, {"wait", 1.0}}, "which takes 'swing'"},
        {{{"entity", "door"}, {"seconds", "1,5"}}, "with a point for decimals"},
        {{{"entity", "lift"}}, "give it 'rise'"},
        {{{"entity", "lift"}, {"to", "Gale"}}, "did you mean 'Gate'"},
        {{{"entity", "lift"}, {"rise", 0.0}}, "goes nowhere"},
        {{{"entity", "exit"}}, "give it 'level'"},
        {{{"entity", "sound"}}, "set 'sound'"},
        {{{"entity", "cart"}}, "has no 'track'"},
        {{{"collide", "maybe"}}, "true or false"},
        {{{"track", "Rail"}}, "add entity = \"cart\""},
    };
    for (const auto& [markup, fix] : mistakes) {
        EXPECT_THAT(messages_for(markup),
                    AllOf(HasSubstr("level.glb"), HasSubstr("'Gate'"), HasSubstr(fix)));
        EXPECT_EQ(problems.all().size(), 1u) << messages();
    }
}

TEST_F(LevelMarkup, ObjectMarkupOnAMaterialIsNoticed) {
    scene.materials[0].properties = {{"collide", false}, {"unlit", true}};
    EXPECT_THAT(messages_for({}), AllOf(HasSubstr("'White'"), HasSubstr("put it on the object")));
    EXPECT_EQ(problems.all().size(), 1u);
}

TEST_F(LevelMarkup, OtherToolsAndScriptsMayHaveAnyProperties) {
    context.script_kinds = {"lever"};
    EXPECT_EQ(messages_for({{"name", "x"}, {"uuid", 1.0}, {"lod_bias", 2.0}, {"prop", 1.0}}), "");
    EXPECT_EQ(messages_for({{"entity", "door"}, {"script", "lever"}, {"swings", 1.0}}), "");
    EXPECT_EQ(messages_for({{"entity", "Lever"}, {"Sounds", 1.0}}), "");
    EXPECT_EQ(entity("Gate").kind, "lever");
    EXPECT_TRUE(entity("Gate").parameters.contains("Sounds"));
}

TEST_F(LevelMarkup, AnExportWithoutCustomPropertiesIsNoticed) {
    add("Door.001", box(Vec3{0}, Vec3{1}));
    bake();
    EXPECT_THAT(messages(), AllOf(HasSubstr("'Door.001'"), HasSubstr("Custom Properties")));
    add("Start", {}, {{"entity", "spawn"}});
    bake();
    EXPECT_EQ(messages(), "");
}

TEST_F(LevelMarkup, ALiftWithNowhereToGoRisesAStorey) {
    EXPECT_THAT(messages_for({{"entity", "lift"}}), HasSubstr("rises 3 m"));
    EXPECT_FALSE(problems.has_errors());
    EXPECT_EQ(as_numbers(entity("Gate").parameters.at("travel")), (std::vector<double>{0, 3, 0}));
}

TEST_F(LevelMarkup, AnEntityWithAnErrorIsStillListed) {
    messages_for({{"entity", "cart"}});
    EXPECT_TRUE(problems.has_errors());
    EXPECT_EQ(entity("Gate").kind, "cart");
}

TEST_F(LevelMarkup, AScatterOfNothingIsForgivenOnlyInABareFile) {
    messages_for({{"scatter", "tree"}});
    EXPECT_TRUE(problems.has_errors());
    context.bare = true;
    EXPECT_THAT(messages_for({{"scatter", "tree"}}), HasSubstr("beside this file"));
    EXPECT_FALSE(problems.has_errors());
}

TEST_F(LevelMarkup, AnEmptySceneIsNoticed) {
    scene.nodes.clear();
    bake();
    EXPECT_THAT(messages(), AllOf(HasSubstr("level.glb"), HasSubstr("has no meshes")));
    EXPECT_FALSE(problems.has_errors());
}

}  // namespace
}  // namespace murk::test
