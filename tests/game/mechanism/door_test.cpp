#include "game/mechanism/door.hpp"

#include "game/mechanism/works.hpp"

namespace murk::test {
namespace {

/// A wall across a room at z = -1.5, with a doorway from x = -0.6 to 0.6. The hinge is on the left.
class Doors : public Works {
protected:
    Doors() {
        level.object("Room").room(room.min, room.max);
        level.object("Wall").box({-4, 0, -1.6f}, {-0.6f, 5, -1.4f});
        level.object("Wall").box({0.6f, 0, -1.6f}, {4, 5, -1.4f});
        door().at({-0.6f, 0, -1.5f}).box({0, 0, -0.04f}, {1.2f, 2.2f, 0.04f});
        door().property("entity", "door");
    }
    GltfObject& door() { return level.object("Door"); }
    Vec3 latch() { return the<Transform>("Door").now.to_world({1.2f, 0, 0}); }

    const Aabb room{{-4, 0, -8}, {4, 5, 4}};
};

TEST_F(Doors, BlockUntilUsedThenSwingWithEasingInTheStatedTime) {
    door().property("seconds", 2);
    add_sound("door");
    begin();
    play("60 forward");
    EXPECT_NEAR(feet().z, -1.46 + 0.355, 0.002);
    EXPECT_EQ(the<Usable>("Door").prompt, "Open");
    const auto angle = [&] {
        return glm::degrees(glm::angle(the<Transform>("Door").now.rotation));
    };
    play("1 use\n11");
    EXPECT_NEAR(angle(), 90 * (3 * 0.01 - 2 * 0.001), 0.05);
    play("48");
    EXPECT_NEAR(angle(), 45, 0.05);
    play("60");
    EXPECT_EQ(the<Door>("Door").progress, 1);
    EXPECT_LT(glm::distance(latch(), {-0.6f, 0, -2.7f}), 1e-4);
    EXPECT_EQ(the<Usable>("Door").prompt, "Close");
    EXPECT_EQ(times_heard("door"), 1);
    play("60 forward");
    EXPECT_LT(feet().z, -3.5);
}

TEST_F(Doors, SlideAlongTheirOwnXOrRiseAndMayStartOpen) {
    door().property("slide", -1).property("open", true).rotated(look_rotation(90));
    level.object("Gate").at({3, 0, 3}).box({0, 0, 0}, {1, 2, 0.1f});
    level.object("Gate").property("entity", "door").property("rise", 2);
    begin();
    EXPECT_LT(glm::distance(latch(), {-0.6f, 0, -1.7f}), 1e-4);
    the<Door>("Gate").open = true;
    play("60");
    EXPECT_EQ(position_of("Gate"), Vec3(3, 2, 3));
    EXPECT_EQ(the<Transform>("Gate").now.rotation, Placement{}.rotation);
}

TEST_F(Doors, WhenLockedSaySoAndStayShutUnlessOpenedByOtherMeans) {
    door().property("locked", true);
    add_sound("locked");
    begin();
    play("1 use\n30");
    EXPECT_EQ(last_caption(), "It is locked.");
    EXPECT_EQ(times_heard("locked"), 1);
    EXPECT_EQ(the<Door>("Door").progress, 0);
    the<Door>("Door").open = true;
    play("60");
    EXPECT_EQ(the<Door>("Door").progress, 1);
}

TEST_F(Doors, CloseByThemselvesAfterStandingOpen) {
    door().property("close_after", 2);
    begin();
    play("1 use\n179");
    EXPECT_EQ(the<Door>("Door").progress, 1);
    play("60");
    EXPECT_EQ(the<Door>("Door").progress, 0);
    EXPECT_EQ(the<Usable>("Door").prompt, "Open");
}

TEST_F(Doors, NudgeAsideWhoeverStandsInTheirArcAtAnySpeed) {
    for (const double seconds : {1.0, 0.05}) {
        door().property("swing", -90).property("seconds", seconds);
        begin({.position = Vec3{0, 0, -1}});
        play_within(room, "1 use\n60", [&] { EXPECT_TRUE(game->status().grounded); });
        EXPECT_EQ(the<Door>("Door").progress, 1);
        // Still on the side of the leaf that they were on.
        EXPECT_GT(the<Transform>("Door").now.to_local(feet()).z, 0);
    }
}

TEST_F(Doors, WaitForSomeoneTheyWouldCrushAndThenCarryOn) {
    door().property("slide", -1.2).property("open", true);
    begin({.position = Vec3{0, 0, -1.5f}});
    the<Door>("Door").open = false;
    play_within(room, "120");
    const Vec3 pinned = feet();
    EXPECT_NEAR(pinned.x, 0.6 - 0.355, 0.02);
    play_within(room, "300", [&] {
        EXPECT_LT(glm::distance(feet(), pinned), 0.001);
        EXPECT_TRUE(game->status().grounded);
    });
    EXPECT_GT(the<Door>("Door").progress, 0.3);
    play_within(room, "60 forward\n60");
    EXPECT_EQ(the<Door>("Door").progress, 0);
}

TEST_F(Doors, ThatCloseByThemselvesGoBackUpOffAnNpcsHead) {
    door().property("rise", 2.2).property("open", true).property("close_after", 1);
    level.object("Guard").at({0, 0, -1.5f}).property("entity", "npc");
    begin();
    float lowest = infinity;
    int reopenings = 0;
    play_within(room, "600", [&] {
        lowest = std::min(lowest, position_of("Door").y);
        reopenings += the<Door>("Door").ticks_open == 1;
    });
    EXPECT_NEAR(lowest, 1.83, 0.03);
    EXPECT_GT(reopenings, 3);
    EXPECT_LT(glm::distance(position_of("Guard"), {0, 0.005f, -1.5f}), 0.001);
}

TEST_F(Doors, LetOutSomeoneWhoStartsInsideThemOrTheWall) {
    for (const Vec3& start : {Vec3{0, 0, -1.49f}, Vec3{2, 0, -1.48f}}) {
        begin({.position = start});
        play("2");
        const Vec3 freed = feet();
        play_within(room, "120", [&] {
            EXPECT_LT(glm::distance(feet(), freed), 0.001);
            EXPECT_TRUE(game->status().grounded);
        });
    }
}

}  // namespace
}  // namespace murk::test
