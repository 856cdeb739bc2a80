#include "game/camera/camera.hpp"
#include "game/interaction/arrival.hpp"
#include "game/room/room_ground.hpp"

namespace murk::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Zones : public RoomGround {
protected:
    /// South holds z above -4.25 and North z below -3.75.
    void add_overlapping_pair() {
        add_camera("South");
        add_camera("North", {0, 3, -14}, 180);
        add_zone("South", {-9, -4.25}, {9, 9});
        add_zone("North", {-9, -20}, {9, -3.75});
    }

    /// Puts the player at each z in turn, a tick apart, and counts the cuts.
    int cuts_along(const std::vector<float>& path) {
        int cuts = 0;
        for (const float z : path) {
            const std::string before = camera();
            teleport(world(), world().player, {0, 0, z}, 0);
            play("1");
            cuts += camera() != before ? 1 : 0;
        }
        return cuts;
    }

    static std::vector<float> sway_about(float z) {
        std::vector<float> path;
        for (int i = 0; i < 20; ++i) path.insert(path.end(), {z + 0.02f, z - 0.02f});
        return path;
    }
};

TEST_F(Zones, SwayingOnEitherBorderOfAnOverlapAndBackingOutCutsAtMostOnce) {
    add_overlapping_pair();
    begin();
    EXPECT_EQ(cuts_along(sway_about(-3.75f)) + cuts_along(sway_about(-4.25f)), 0);
    EXPECT_THAT(cuts_in("60 back"), IsEmpty());
    EXPECT_THAT(cuts_in("120 forward"), ElementsAre("North"));
    EXPECT_EQ(cuts_along({-5}) + cuts_along(sway_about(-4.25f)) + cuts_along(sway_about(-3.75f)),
              0);
    EXPECT_THAT(cuts_in("60 back"), ElementsAre("South"));
}

TEST_F(Zones, NoPlaceFlickersEvenWhereZonesOnlyMeet) {
    add_camera("South");
    add_camera("North");
    add_zone("South", {-9, -4}, {9, 9});
    add_zone("North", {-9, -20}, {9, -4});
    begin();
    int cuts = 0;
    for (int i = 0; i < 100; ++i) cuts += cuts_along(sway_about(-3.5f - 0.01f * float(i)));
    EXPECT_EQ(cuts, 1);
}

TEST_F(Zones, ComingBackToAnOverlapRestoresTheCameraThatWasLive) {
    add_overlapping_pair();
    begin({.position = Vec3{0, 0, -4}});
    EXPECT_THAT(cuts_in("30"), IsEmpty());
    for (const std::string saved : {"North", "South"}) {
        arrive(world(), {.position = Vec3{0, 0, -4}, .camera = saved});
        EXPECT_EQ(camera(), saved);
        EXPECT_THAT(cuts_in("30"), IsEmpty());
    }
    arrive(world(), {.position = Vec3{0, 0, 2}, .camera = "North"});
    EXPECT_EQ(camera(), "South");
}

TEST_F(Zones, PlateAndCameraChangeOnTheSameFrameWithNoGlide) {
    add_overlapping_pair();
    give_plate("South", 10);
    give_plate("North", 20);
    begin();
    int northern = 0;
    play("120 forward", [&] {
        for (const float fraction : {0.0f, 0.5f, 1.0f}) {
            const Frame& frame = picture(fraction);
            const bool north = camera() == "North";
            northern += north ? 1 : 0;
            ASSERT_NE(frame.plate, nullptr);
            ASSERT_EQ(frame.plate->pixels[0].r, north ? 20 : 10);
            ASSERT_EQ(frame.view.eye.position, (Vec3{0, 3, north ? -14 : 8}));
            ASSERT_EQ(frame.cameras.size(), 2);
        }
    });
    EXPECT_GT(northern, 0);
}

TEST_F(Zones, APlateTakesThePlaceOfSceneryFogAndSkyButNotOfADoor) {
    add_overlapping_pair();
    give_plate("South", 10);
    level.object("Door").at({3, 0, 0}).box({0, 0, 0}, {1, 2, 0.1f}).property("entity", "door");
    begin();
    const Frame& frame = picture();
    EXPECT_TRUE(frame.still.empty() && !frame.look.fog && !frame.look.sky);
    EXPECT_EQ(frame.shadows.size(), 2) << "the player's and the door's";
    EXPECT_TRUE(std::ranges::any_of(frame.moving.mesh.vertices,
                                    [](const Vertex& v) { return v.position.x > 3.9f; }));
    play("120 forward");
    EXPECT_TRUE(!picture().still.empty() && frame.plate == nullptr && frame.look.fog);
}

TEST_F(Zones, IdenticalOnesSettleOnTheFirst) {
    for (const char* name : {"A", "B"}) {
        add_camera(name);
        add_zone(name, {-5, -5}, {5, 5});
    }
    begin();
    EXPECT_EQ(camera(), "A");
    EXPECT_THAT(cuts_in("150 forward\n300 back"), IsEmpty());
}

TEST_F(Zones, OneWithinAnotherHasItsTurn) {
    add_only_camera();
    add_camera("Close");
    add_zone("Close", {-1, -5}, {1, -3});
    begin();
    EXPECT_THAT(cuts_in("150 forward"), ElementsAre("Close", "Only"));
}

TEST_F(Zones, ThinStripsAreFeltAtAnySpeedAndTheirCameraStays) {
    game_toml = "player.run_speed = 100\n";
    add_camera("South");
    add_camera("North");
    add_zone("South", {-9, -20.05}, {9, -20});
    add_zone("North", {-9, -20.1}, {9, -20.05});
    level.object("Floor").floor({-30, -300}, {30, -30});
    begin();
    EXPECT_THAT(cuts_in("80 forward run\n80"), ElementsAre("North"));
    EXPECT_THAT(cuts_in("1 look=180,0\n110 forward run"), ElementsAre("South"));
}

TEST_F(Zones, AFlatTurnedPatchOnTheFloorCounts) {
    add_camera("Start camera");
    add_zone("Start camera", {-1, -1}, {1, 1});
    add_camera("Far");
    level.object("Patch")
        .at({0, 0, -8})
        .rotated(look_rotation(45))
        .floor({-2, -2}, {2, 2})
        .property("zone", "Far");
    begin();
    // It is a diamond, so a corner of its bounds is outside it.
    teleport(world(), world().player, {2.2f, 0, -2}, 0);
    EXPECT_THAT(cuts_in("80 forward"), IsEmpty());
    EXPECT_THAT(cuts_in("40 forward"), ElementsAre("Far"));
}

TEST_F(Zones, ALandingAboveAHallHasItsOwnCamera) {
    add_camera("Hall");
    add_camera("Landing");
    add_zone("Hall", {-9, -20}, {9, 9}, 0, 3);
    add_zone("Landing", {-9, -20}, {9, 9}, 3, 6);
    level.object("Stairs")
        .quad({-2, 0, -1}, {2, 0, -1}, {2, 3, -7}, {-2, 3, -7})
        .floor({-2, -20}, {2, -7}, 3);
    begin();
    EXPECT_THAT(cuts_in("200 forward"), ElementsAre("Landing"));
    EXPECT_THAT(cuts_in("400 back"), ElementsAre("Hall"));
}

TEST_F(Zones, WithNoneTouchedYetACameraThatSeesThePlayerIsLive) {
    add_camera("Turned away", {0, 3, 8}, 180);
    add_camera("Behind a wall", {-8, 3, 0}, -90);
    add_camera("Clear", {2, 3, 8});
    for (const char* name : {"Turned away", "Behind a wall", "Clear"})
        add_zone(name, {25, 25}, {26, 26});
    level.object("Wall").box({-5, 0, -3}, {-4, 5, 3});
    begin({.yaw = 180});
    EXPECT_EQ(camera(), "Clear");
    const std::vector<std::string> cuts = cuts_in("300 forward");
    EXPECT_EQ(camera(), "Turned away");
    EXPECT_LE(cuts.size(), 2);
}

TEST_F(Zones, AScriptMayHoldACameraOrDrawAViewOfItsOwn) {
    add_overlapping_pair();
    give_plate("North", 20);
    begin();
    world().scripted_camera = &world().level->cameras[1];
    EXPECT_THAT(cuts_in("10"), ElementsAre("North"));
    EXPECT_NE(picture().plate, nullptr);
    world().scripted_view = View{};
    cut_camera(world());
    EXPECT_EQ(picture().plate, nullptr);
}

TEST_F(Zones, OutlinesShowABoxsTwelveEdgesEachZoneAndAnExit) {
    add_only_camera();
    level.object("Crate").box({2, 0.5f, 2}, {3, 1, 3});
    level.object("Way out").at({9, 1, 0}).property("entity", "exit").property("level", "main");
    begin();
    EXPECT_THAT(picture().outlines, IsEmpty());
    world().settings.look.outlines = true;
    const auto lines_in = [&](const Aabb& box) {
        return std::ranges::count_if(picture().outlines, [&](const Outline& line) {
            return box.contains(line.from) && box.contains(line.to);
        });
    };
    EXPECT_EQ(lines_in({{2, 0.5f, 2}, {3, 1, 3}}), 12);
    EXPECT_EQ(lines_in({{8, 0, -1}, {10, 2, 1}}), 12);
    EXPECT_EQ(lines_in({{-30, 3, -30}, {30, 3, 30}}), 4);
}

}  // namespace
}  // namespace murk::test
