#include "bake/level/scenes.hpp"

namespace murk::test {
namespace {

using testing::HasSubstr;

struct RoomMarkup : LevelTest {
    RoomMarkup() { add("Floor", {floor_square({}, 20)}); }

    int add_camera(const std::string& name, IVec2 plate = {}) {
        const int node = add(name, {}, {}, moved({0, 2, 5}));
        scene.nodes[node].camera = int(scene.cameras.size());
        scene.cameras.push_back({name + " data"});
        if (plate.x > 0) {
            scene.cameras.back().plate.picture =
                share(Image{name, plate.x, plate.y, std::vector<Rgba8>(plate.x * plate.y)});
        }
        return node;
    }
    void add_zone(const std::string& camera) { add("Zone " + camera, {}, {{"zone", camera}}); }
};

TEST_F(RoomMarkup, CamerasAloneDoNotMakeARoom) {
    add_camera("Hall");
    bake();
    EXPECT_EQ(messages(), "");
    EXPECT_EQ(baked.level.cameras.size(), 1);
    EXPECT_FALSE(baked.level.fixed_cameras);
}

TEST_F(RoomMarkup, AZoneKeepsItsOwnTurnAndIsNeitherDrawnNorSolid) {
    add_camera("Stairs");
    add_camera("Hall");
    add("Box", box({-1, 0, -2}, {1, 3, 2}), {{"zone", "hall"}}, moved({4, 0, 0}, {2, 1, 1}, 30));
    add_zone("Stairs data");
    bake();
    EXPECT_EQ(messages(), "");
    ASSERT_TRUE(baked.level.fixed_cameras);
    const Zone& zone = baked.level.zones.at(0);
    EXPECT_EQ(zone.camera, 1);
    EXPECT_LT(glm::distance(zone.box.size(), {4, 3, 4}), 1e-4);
    EXPECT_NEAR(yaw_of(zone.placement.rotation * Vec3{0, 0, -1}), 30, 1e-3);
    EXPECT_EQ(baked.level.zones.at(1).camera, 0);
    EXPECT_NEAR(total_area(drawn()), 400, 0.01);
    EXPECT_NEAR(total_area(solid()), 400, 0.01);
}

TEST_F(RoomMarkup, AZoneThatNamesNoCameraIsAnErrorWithASuggestion) {
    add_camera("Hall");
    add_zone("Hall");
    add_zone("Hal");
    bake();
    EXPECT_THAT(messages(), HasSubstr("error: object 'Zone Hal'"));
    EXPECT_THAT(messages(), HasSubstr("did you mean 'Hall'?"));
}

TEST_F(RoomMarkup, ZonesInAFileWithNoCamerasPointToTheExportOption) {
    add_zone("Hall");
    bake();
    EXPECT_THAT(messages(), HasSubstr("Include > Cameras"));
    EXPECT_NO_THROW(validate(baked.level));
}

TEST_F(RoomMarkup, ACameraWithNoZoneIsNamedWithItsLine) {
    scene.fixed_cameras = true;
    scene.nodes[add_camera("2")].line = 14;
    bake();
    EXPECT_TRUE(baked.level.fixed_cameras);
    EXPECT_THAT(messages(), HasSubstr("level.glb:14: warning"));
    EXPECT_THAT(messages(), HasSubstr("camera '2' has no zone"));
}

TEST_F(RoomMarkup, PlatesTakeThePicturesSizeAndAWideOneIsPointedOut) {
    context.picture_size = {640, 480};
    add_camera("Hall", {160, 90});
    add_zone("Hall");
    bake();
    EXPECT_EQ(baked.level.cameras[0].plate->pixels.size(), 640 * 480);
    EXPECT_THAT(messages(), HasSubstr("render it at 160x120"));
}

TEST_F(RoomMarkup, AtSixteenByNineAWidePlateFillsThePictureAndANarrowOneKeepsItsHeight) {
    context.picture_size = {426, 240};
    context.aspect = Aspect::Wide;
    add_camera("Wide", {160, 90});
    add_camera("Narrow", {4, 3});
    add_zone("Wide");
    add_zone("Narrow");
    bake();
    EXPECT_EQ(messages(), "");
    const Camera &wide = baked.level.cameras[0], &narrow = baked.level.cameras[1];
    EXPECT_EQ(wide.plate->width, 426);
    EXPECT_EQ(narrow.plate->width, 320);
    EXPECT_NEAR(wide.projection[0][0] * 320 / 426, scene.cameras[0].projection[0][0], 1e-5);
    EXPECT_EQ(narrow.projection, scene.cameras[1].projection);
}

TEST_F(RoomMarkup, SceneryIsSplitForLightOnlyIfACameraWillShowIt) {
    context.bake.longest_edge = 1000;  // so that only light splits anything
    add_lamp({0, 2, 0}, 200);
    add_camera("Hall", {4, 3});
    add_zone("Hall");
    bake();
    const std::size_t plated = drawn().size();
    add_camera("Draft");
    add_zone("Draft");
    bake();
    EXPECT_GT(drawn().size(), 4 * plated);
}

}  // namespace
}  // namespace murk::test
