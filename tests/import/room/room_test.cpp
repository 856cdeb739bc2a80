#include "import/room/room.hpp"
#include "core/text.hpp"
#include "room_fixture.hpp"
#include "support/gltf_builder.hpp"

namespace murk::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Key;

constexpr std::string_view example = R"(//bbox <Xmin> <Ymin> <Zmin> <Xmax> <Ymax> <Zmax>
bbox 3.0 0.0 19.0 9.0 8.0 20.0
bbox -6.0 0.0 -6.0 9.0 8.0 -5.0
bbox 9.0 -0.0164255062501 -5.0 10.0 7.98357449375 19.0
bbox -6.0 0.0 1.0 3.0 8.0 19.0
bbox -7.0 0.0 -5.0 -6.0 8.0 1.0

//camera <pitch> <yaw> <roll> <offsetX> <offsetY> <offsetZ> <fov> <bgID>
camera 201 10 -1 8 -4.25 -3.75 90 1
camera 165.86164727 14.7783720734 -180.0 8.36204056916 7.0816941713 -3.26673637968 90 2

//bg <bgID> <BackgroundFileName>
bg 1 BG_01a.tif
bg 2 BG_01b.tif

//trigger <Xmin> <Ymin> <Zmin> <Xmax> <Ymax> <Zmax> <bgID>
trigger -7.0 0.0 -5.0 -6.0 8.0 1.0 1
trigger -7.0 0.0 -5.0 -6.0 8.0 1.0 2

// spawn x y
spawn 6.06203493234 0.0 16.9122482543

//exit <offsetX> <offsetY> <offsetZ> <roomFileName>
exit 8.36204056916 7.0816941713 -3.26673637968 nextRoom
exit 8.36204056916 7.0816941713 -3.26673637968 nextRoom
)";

const std::string minimal = "camera 0 0 0 0 2 9 60 1\nspawn 0 0 0\n";

class RoomFile : public TextScene {
protected:
    RoomFile() : TextScene{"hall.room"} {}
};

TEST_F(RoomFile, TheClassicExampleLoadsWithAWarningForEachFault) {
    const SourceScene scene = read(example);
    EXPECT_TRUE(scene.fixed_cameras);
    EXPECT_EQ(problems.all().size(), 10) << said();
    for (const char* warning :
         {":9: warning: camera '1' is below the floor", ":13: warning: 'BG_01a.tif'",
          ":14: warning: 'BG_01b.tif'",
          ":17: warning: this trigger is inside a wall, the bbox on line 6",
          ":18: warning: this trigger is inside a wall",
          ":18: warning: this trigger is identical to the one on line 17",
          ":21: warning: this spawn is in no trigger", ":24: warning: this exit is 7.1 m above",
          ":24: warning: this exit leads nowhere", ":25: warning: this exit is a duplicate"}) {
        EXPECT_THAT(said(), HasSubstr(warning));
    }
    EXPECT_EQ(box_of(scene, "bbox 1").min, Vec3(3, 0, 19));
    EXPECT_EQ(box_of(scene, "trigger_2").max, Vec3(-6, 8, 1));
    EXPECT_EQ(get_text(node_called(scene, "trigger_2").properties, "zone"), "2");
    EXPECT_EQ(get_text(node_called(scene, "exit").properties, "level", "absent"), "");
    EXPECT_EQ(node_called(scene, "start").line, 21);
}

TEST_F(RoomFile, ACameraMatchesMayasRender) {
    const SourceScene scene =
        read("camera 343.46164727 34.6 -360 16.94973795 7.12356293 15.85691903 75 2");
    EXPECT_THAT(pixel_of(scene, "2", {11.50978, 2.84726, 13.59414}),
                IsWithin(0.01f, Vec2(48.37, 214.04)));
    EXPECT_THAT(pixel_of(scene, "2", {13.82459, 2.84726, -0.32479}),
                IsWithin(0.01f, Vec2(247.94, 117.38)));
}

TEST_F(RoomFile, ACameraBelowTheFloorWasSetByHandUnlessItSaysOtherwise) {
    SourceScene scene = read(example);
    const Mat4 world = node_called(scene, "1").world;
    EXPECT_THAT(Vec3{world[3]}, IsWithin(0.001f, Vec3(8.442, 4.985, 0.108)));
    EXPECT_THAT(-Vec3{world[2]}, IsWithin(0.001f, Vec3(-0.350, -0.180, 0.919)));
    EXPECT_THAT(pixel_of(scene, "1", transform_point(world, {0, 1, -1})),
                IsWithin(0.01f, Vec2(160, 0)));

    scene = read("pose 1 world\ncamera 0 0 0 1 -2 3 90 1\nspawn 0 0 0");
    EXPECT_THAT(pixel_of(scene, "1", {2, -2, 2}), IsWithin(0.01f, Vec2(320, 120)));
    EXPECT_EQ(said(), "");
}

TEST_F(RoomFile, ShiftIsInPictureWidths) {
    EXPECT_THAT(pixel_of(read(minimal + "shift 1 0.1 0.05"), "1", {0, 2, 0}),
                IsWithin(0.01f, Vec2(128, 136)));
}

TEST_F(RoomFile, TheFloorIsAtTheSpawnAndBoxesFaceOutwards) {
    const SourceScene scene = read("spawn 0 1.5 0\nbbox 203 4 3 201 2 1");
    const Aabb floor = box_of(scene, "floor");
    EXPECT_TRUE(floor.contains({-40, 1.5, -40}) && floor.contains({240, 1.5, 40}));
    int faces = 0;
    for (const Triangle& t : world_triangles(scene)) {
        const Vec3 outwards = t.centre() - Vec3{202, 3, 2};
        const bool of_box = glm::length(outwards) < 2;
        EXPECT_EQ(glm::dot(t.cross(), outwards) > 0, of_box);
        faces += of_box;
    }
    EXPECT_EQ(faces, 12);
}

TEST_F(RoomFile, ReadsARoomAsPeopleSaveIt) {
    scratch.write("Plates/My Hall.PNG", text_of(png_bytes(1, 1, {{1, 2, 3}})));
    scratch.write("Next Room.ROOM", minimal);
    const SourceScene scene = read(
        "\xef\xbb\xbf# made in Notepad\r\n"
        "BBox\t-1,5 0 1e+000  2.5E-001, +3\xc2\xa0\xe2\x88\x92"
        "4// a wall\r\n"
        "  CAMERA 0 0 0 0 2 9 60 01\r\n"
        "bg 1 plates\\my hall.png   // the plate\r\n"
        "Trigger -9 0 -9 9 3 9 1.0 # everywhere\r\n"
        "spawn 5 0 5\r\n"
        "exit 3 0 0 rooms\\next room");
    EXPECT_EQ(said(), "");
    EXPECT_EQ(box_of(scene, "bbox 1").min, Vec3(-1.5, 0, -4));
    EXPECT_EQ(box_of(scene, "bbox 1").max, Vec3(0.25, 3, 1));
    EXPECT_TRUE(scene.cameras.at(0).plate.picture);
    EXPECT_EQ(get_text(node_called(scene, "trigger_01").properties, "zone"), "01");
    EXPECT_EQ(get_text(node_called(scene, "exit_Next Room").properties, "level"), "Next Room");
}

TEST_F(RoomFile, ReportsEveryUnreadableLineAtOnce) {
    read(
        "bbox 1 2 3 4 5\ncamra 1\nspawn 1,2,3\nspawn 0 0 0\ncamera 0 0 0 0 1 0 180 a\n"
        "spawn nan 0 0\nbg 1\nspawn 1 2 3 4\nbbox 0 0 0 1e30 1 1\nentity npc a 0 0 0 say=\"Hi\n"
        "light point 0 1 0 powr=3\nentity door d 0 0 0 box=1,2\nentity npc a 0 0 0 say=Good day");
    EXPECT_EQ(problems.all().size(), 12);
    for (const char* error :
         {":1: error: the second Z is missing; write 'bbox X0",
          ":2: error: 'camra' is not a keyword; did you mean 'camera'",
          ":3: error: the X is '1,2,3', which is not a number (put spaces",
          ":5: error: the field of view is 180", ":6: error: the X is 'nan'",
          ":7: error: the file name is missing", ":8: error: '4' is left over",
          ":9: error: the second X is 1e30", ":10: error: a quotation",
          ":11: error: a light has no 'powr'", ":12: error: 'box' takes 6 numbers",
          ":13: error: 'day' comes after a KEY=VALUE"}) {
        EXPECT_THAT(said(), HasSubstr(error));
    }
}

TEST_F(RoomFile, LinesThatNameNoCameraOrRepeatOneAreLeftOut) {
    const SourceScene scene = read(
        "camera 0 0 0 0 2 9 60 hall\ncamera 0 0 0 0 2 9 60 HALL\nspawn 0 0 0\ntrigger 0 0 0 1 1 1 "
        "hal");
    EXPECT_EQ(scene.cameras.size(), 1);
    EXPECT_THAT(said(), AllOf(HasSubstr(":2: warning: line 1 already gives the camera"),
                              HasSubstr(":4: warning: there is no camera 'hal'")));
}

TEST_F(RoomFile, EntriesPortalsAndEntitiesBecomeMarkup) {
    const SourceScene scene = read(minimal + R"(entry Start 1 0 2 90
portal 4 9 0 HALL.room start use=true
entity npc "Old Maud" 3 0 1 yaw = 180 say="A ""ghost"" // no" radius=0.5
entity door gate 5 0 0 box=0,0,0,1,2,0.5)");
    const Mat4 start = node_called(scene, "start").world;
    EXPECT_THAT(transform_point(start, {0, 0, -1}), IsWithin(1e-5f, Vec3(0, 0, 2)));
    EXPECT_EQ(std::ranges::count(scene.nodes, "start", &SourceNode::name), 1);

    using namespace std::string_literals;
    const SourceNode& exit = node_called(scene, "exit_hall");
    EXPECT_EQ(exit.properties, (Properties{{"entity", "exit"s},
                                           {"level", "hall"s},
                                           {"reach", 1.5},
                                           {"spawn", "start"s},
                                           {"use", true}}));
    EXPECT_TRUE(transform_box(exit.world, {Vec3{-1}, Vec3{1}}).contains({4.4, 0.5, 0}));
    EXPECT_EQ(node_called(scene, "Old Maud").properties,
              (Properties{{"entity", "npc"s}, {"radius", 0.5}, {"say", "A \"ghost\" // no"s}}));
    EXPECT_EQ(box_of(scene, "gate").max, Vec3(6, 2, 0.5));
}

TEST_F(RoomFile, LightsAreInBlendersWatts) {
    const SourceScene scene =
        read(minimal + "light spot 0 3 0 at=4,0,0 colour=#ff8000 cone=60 flicker=0.3");
    const SourceLight& light = scene.lights.at(0);
    EXPECT_NEAR(light.intensity, 10870, 1);
    EXPECT_NEAR(light.outer_cone, pi / 6, 1e-6);
    EXPECT_THAT(light.colour, IsWithin(0.001f, Vec3(1, 0.216, 0)));
    EXPECT_THAT(light.properties, ElementsAre(Key("flicker")));
    EXPECT_THAT(-Vec3{node_called(scene, light.name).world[2]},
                IsWithin(1e-5f, Vec3(0.8, -0.6, 0)));
}

TEST_F(RoomFile, APlateMayHaveDepthAndLackItsExtension) {
    scratch.write("a.png", text_of(png_bytes(1, 1, {{}})));
    scratch.write("a depth.png", text_of(png_bytes(1, 1, {{40}})));
    const SourceScene scene = read(minimal + "bg 1 a\ndepth 1 a depth.png scale=0,25");
    EXPECT_THAT(scene.cameras.at(0).plate.depth.metres, ElementsAre(testing::FloatEq(10)));
    EXPECT_EQ(scene.companions.size(), 2);
}

TEST_F(RoomFile, ExitsLinkTheLevelsAroundARoom) {
    scratch.write("game.toml", "");
    scratch.write("levels/village.glb", "");
    scratch.write("levels/manor/attic.room", minimal);
    scratch.write("levels/manor/broken.room", "nonsense");
    scratch.write("levels/manor/Cellar.room",
                  "exit 0 0 0 hall\nexit 1 0 0 VILLAGE\nexit 2 0 0 broken");
    const Path hall = scratch.write("levels/manor/hall.room", "exit 0 0 0 cellar\nexit 1 0 0 void");
    EXPECT_THAT(linked_levels(hall),
                ElementsAre(Key("Cellar"), Key("broken"), Key("hall"), Key("village")));
}

TEST_F(RoomFile, AFileCutAnywhereLoadsOrNamesItsLastLine) {
    int named = 0;
    for (std::size_t size = 1; size < example.size(); ++size) {
        const std::string_view text = example.substr(0, size);
        read(text);
        for (const Problem& problem : problems.all()) {
            if (problem.severity == Severity::Warning || problem.place.line == 0) continue;
            EXPECT_EQ(problem.place.line, std::ssize(split(text, '\n'))) << said();
            ++named;
        }
    }
    EXPECT_GT(named, 100);
}

TEST_F(RoomFile, RefusesWhatIsNoRoom) {
    std::string many, nonsense;
    for (int i = 0; i < 10'001; ++i) {
        many += "bbox 0 0 0 1 1 1\n";
        nonsense += "?\n";
    }
    for (const auto& [text, cause] :
         {std::pair<std::string, const char*>{many, "over 10000 'bbox' lines"},
          {nonsense, "reading stops here"},
          {std::string(20'000, 'x'), "over 10,000 characters"},
          {{"ab\1\0\0\0\0c", 8}, "not a text file"},
          {"// nothing yet", "the room is empty"}}) {
        EXPECT_THAT(read(text).nodes, IsEmpty());
        EXPECT_THAT(said(), HasSubstr(cause));
    }
}

TEST_F(RoomFile, OnlyItsBoxesCountAsAuthored) {
    const SourceScene scene = read(example);
    EXPECT_EQ(triangle_count(scene), 5 * 12);
    EXPECT_THAT(scene_bounds(scene).min, IsWithin(0.001f, Vec3(-7, -0.0164f, -6)));
    EXPECT_EQ(scene_bounds(scene).max, Vec3(10, 8, 20));
}

}  // namespace
}  // namespace murk::test
