#include "blender/blender_fixture.hpp"
#include "support/gltf_builder.hpp"

namespace murk::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class BlenderAssets : public RealBlender {
protected:
    void call(const std::string& function) const {
        run_script("assets.py", {function, folder.path().string()});
    }
};

TEST_F(BlenderAssets, AnInstanceNamesItsEntitiesOverridesThemAndKeepsItsReferences) {
    call("prefabs");
    const Outcome outcome = murk({"check", (folder / "prefabs.blend").string()});
    EXPECT_THAT(outcome.err, HasSubstr("'West': 'Gaet.open' names no object of its collection"));
    const SourceScene scene = exported_scene(cache.path());
    const std::vector<std::array<const char*, 3>> wanted{{"FrontDoor", "swing", "80"},
                                                         {"FrontDoor", "locked", ""},
                                                         {"StaffDoor", "swing", "45"},
                                                         {"StaffDoor", "locked", "1"},
                                                         {"StaffDoor", "entity", "door"},
                                                         {"Near", "to", "Near/Top"},
                                                         {"Far", "to", "Far/Top"},
                                                         {"West/Gate", "swing", "20"},
                                                         {"West/Gate", "seconds", "2"},
                                                         {"East/Gate", "swing", "10"},
                                                         {"East/Gate", "seconds", "5"},
                                                         {"East/Guard", "seconds", ""},
                                                         {"West/Lever", "opens", "West/Gate"},
                                                         {"East/Lever", "opens", "East/Gate"},
                                                         {"East/Lever", "say", "Gate"},
                                                         {"West/Guard", "patrol", "West/A,West/B"},
                                                         {"East/Guard", "patrol", "Well"}};
    for (const auto& [name, key, value] : wanted)
        EXPECT_EQ(get_text(node_named(scene, name).properties, key), value) << name << ' ' << key;
    EXPECT_EQ(Vec3{node_named(scene, "Far/Top").world[3]}, Vec3(0, 3, -9));
}

TEST_F(BlenderAssets, APackWorksAsItIsDownloadedAndThenNeedsNoBlender) {
    call("pack");
    folder.write("game.toml", "");
    GltfBuilder level;
    level.object("Floor").floor({-5, -5}, {5, 5});
    level.write(folder / "levels/a.glb");
    const Outcome outcome = murk({"check", folder.path().string(), "--json"});
    const auto report = nlohmann::json::parse(outcome.out);
    EXPECT_EQ(report["problems"], nlohmann::json::array());
    std::map<std::string, nlohmann::json> assets;
    for (const nlohmann::json& asset : report["assets"])
        assets[Path{asset["file"].get<std::string>()}.filename().string()] = asset;
    EXPECT_THAT(assets["Knight.fbx"]["clips"], ElementsAre("Walking"));
    EXPECT_NEAR(assets["Knight.fbx"]["bounds"]["max"][1].get<float>(), 3.1, 1e-3);
    EXPECT_FALSE(assets.contains("crate.obj"));
    for (const char* name : {"crate", "box"}) {
        const SourceScene scene = exported_scene(folder / "exported/models" / name);
        EXPECT_LT(glm::distance(scene_bounds(scene).size(), Vec3(1, 3, 2)), 1e-4f) << name;
        ASSERT_TRUE(scene.materials.at(0).image) << name;
        EXPECT_EQ(scene.materials[0].image->pixels.at(0), (Rgba8{0, 255, 0})) << name;
    }

    const Outcome compared =
        murk({"check", folder.path().string(), "--compare", cache.path().string()});
    for (const char* name : {"Knight.fbx", "crate.fbx", "box.obj"})
        EXPECT_THAT(compared.err, HasSubstr(std::string{name} + ": 0 of 1 objects in view differ"));
    EXPECT_THAT(compared.err, HasSubstr("a.glb: not compared"));
    EXPECT_TRUE(std::filesystem::exists(cache / "models/box.png"));

    EXPECT_EQ(check_without_blender(folder.path()).status, 0);
    folder.write("models/OBJ/box.mtl", "newmtl Wood\nKd 1 0 0\n");
    EXPECT_THAT(check_without_blender(folder.path()).err, HasSubstr("'box.mtl' has changed"));
}

TEST_F(BlenderAssets, AFileThatIsNoFbxIsNamed) {
    const Outcome outcome = murk({"check", folder.write("house.fbx", "<html>").string()});
    EXPECT_THAT(outcome.err, HasSubstr("house.fbx: error: this is not an FBX file"));
}

TEST_F(BlenderAssets, KeyedSceneryWithPlateOffIsDrawnLiveAndNotInThePlate) {
    call("room_with_a_fan");
    EXPECT_THAT(murk({"check", (folder / "room.blend").string()}).err,
                HasSubstr("'Fan': its material 'Emission' cannot change"));
    const SourceScene scene = exported_scene(cache.path());
    EXPECT_GE(node_named(scene, "Fan").mesh, 0);
    ASSERT_TRUE(scene.timeline);
    EXPECT_NEAR(scene.timeline->at(0).loop_seconds, 0.5, 1e-5);
    const SourcePlate& plate = scene.cameras.at(0).plate;
    EXPECT_EQ(plate.depth.metres.at(120 * 320 + 160), infinity);
}

}  // namespace
}  // namespace murk::test
