#include "core/format.hpp"
#include "game/room/room_ground.hpp"

namespace murk::test {
namespace {

class TankControls : public RoomGround {
protected:
    TankControls() { add_only_camera(); }

    Vec3 second_of(const std::string& held) {
        play("20 " + held);
        const Vec3 from = feet();
        play("60 " + held);
        return feet() - from;
    }
    [[nodiscard]] float yaw() const { return game->status().yaw; }
};

TEST_F(TankControls, WalkRunAndStepBackAlongTheWayThePlayerFaces) {
    begin({.yaw = 90});
    EXPECT_LT(glm::distance(second_of("forward"), {-3, 0, 0}), 0.001);
    EXPECT_LT(glm::distance(second_of("forward run"), {-6, 0, 0}), 0.001);
    EXPECT_LT(glm::distance(second_of("back"), {1.8, 0, 0}), 0.001);
}

TEST_F(TankControls, LeftAndRightTurnOnTheSpotAndNothingJumps) {
    begin();
    play("36 left");
    EXPECT_NEAR(yaw(), 90, 0.01);
    play("12 right\n10 look=-1,3\n10 jump");
    EXPECT_NEAR(yaw(), 50, 0.01);
    EXPECT_LT(glm::length(feet()), 0.01);
}

TEST_F(TankControls, TurningDoesNotSlowAWalk) {
    begin();
    play("20 forward left");
    const Vec3 from = feet();
    play("1 forward left");
    EXPECT_NEAR(glm::distance(feet(), from) * 60, 3, 0.01);
}

TEST_F(TankControls, BackWithRunTurnsRightRoundOnceInEitherOrder) {
    begin();
    play("1 run\n1 back run\n20");
    EXPECT_NEAR(std::abs(yaw()), 180, 0.01);
    EXPECT_LT(glm::length(feet()), 0.01);
    play("5 back\n90 back run");
    EXPECT_NEAR(yaw(), 0, 0.01);
}

TEST_F(TankControls, ThePlayerStopsAtABoxAndSlidesAlongIt) {
    level.object("Box").box({-20, 0, -4}, {20, 8, -3});
    begin();
    play("120 forward");
    EXPECT_LT(glm::distance(feet(), {0, 0, -2.65f}), 0.02);
    play("1 look=30,0");
    const Vec3 slid = second_of("forward");
    EXPECT_LT(glm::distance(slid, {-1.5f, 0, 0}), 0.03);
}

class CameraControls : public RoomGround {
protected:
    CameraControls() {
        game_toml = "player.controls = \"camera\"\n";
        add_camera("South");
        add_camera("North", {0, 3, -14}, 180);
        add_zone("South", {-30, -4}, {30, 30});
        add_zone("North", {-30, -30}, {30, -4});
    }

    /// The stick leant fully, this many degrees left of up.
    static std::string lean(float degrees, int ticks) {
        const Vec3 way = look_direction(degrees);
        return format_text("{} move={:.3f},{:.3f}\n", ticks, way.x, -way.z);
    }

    float heading_after(const std::string& lines) {
        play(lines);
        return yaw_of(std::as_const(world().registry).get<Walker>(world().player).mover.velocity);
    }
};

TEST_F(CameraControls, EachDirectionIsTheCamerasAndTheFigureTurnsToIt) {
    level.object("South").rotated(look_rotation(40, -90));
    begin();
    EXPECT_NEAR(heading_after("20 forward"), 40, 0.1);
    EXPECT_NEAR(heading_after("20 right"), -50, 0.1);
    EXPECT_NEAR(heading_after("20 back left"), 175, 0.1);
    EXPECT_NEAR(game->status().yaw, 175, 0.1);
}

TEST_F(CameraControls, HoldingUpThroughACutWithStickNoiseCutsOnceAndKeepsTheHeading) {
    begin();
    Random noise{10};
    std::size_t cuts = 0;
    for (int tick = 0; tick < 240; ++tick) {
        cuts += cuts_in(lean(noise.between(-5, 5), 1)).size();
        ASSERT_LE(std::abs(game->status().yaw), 5.1);
    }
    EXPECT_EQ(cuts, 1);
    EXPECT_LT(glm::distance(feet(), {0, 0, -12}), 0.3);
    EXPECT_NEAR(std::abs(heading_after("1\n20 forward")), 180, 0.1);
}

TEST_F(CameraControls, ASwerveKeepsTheOldCameraAndALargeTurnTakesTheNew) {
    begin();
    play("160 forward");
    ASSERT_EQ(camera(), "North");
    EXPECT_NEAR(heading_after("20 forward left"), 45, 0.1);
    EXPECT_NEAR(heading_after("20 left"), -90, 0.1);
}

TEST_F(CameraControls, AStickHeldThroughADoorCarriesOnIntoTheRoom) {
    level.object("Way in").at({0, 1, -3}).property("entity", "exit").property("spawn", "Inside");
    level.object("Inside").at({10, 0, -10}).rotated(look_rotation(90)).property("entity", "spawn");
    begin();
    EXPECT_NEAR(heading_after("160 forward"), 90, 0.1);
    EXPECT_EQ(camera(), "North");
}

}  // namespace
}  // namespace murk::test
