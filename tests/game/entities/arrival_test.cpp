#include "playground/playground.hpp"

namespace murk::test {
namespace {

class Arriving : public Playground {
protected:
    Arriving() { level.object("Floor").floor({-10, -10}, {30, 20}); }

    Vec3 settled_from(Vec3 start) {
        begin({.position = start});
        play("10");
        return feet();
    }
};

TEST_F(Arriving, AtAGivenPositionIgnoresTheAutomaticSpawnsHeading) {
    begin();
    ASSERT_NE(game->status().yaw, 0);
    begin({.position = Vec3{1, 0, 1}});
    EXPECT_EQ(game->status().yaw, 0);
    level.object("Start").rotated(look_rotation(120)).property("entity", "spawn");
    begin({.position = Vec3{1, 0, 1}});
    EXPECT_NEAR(game->status().yaw, 120, 0.01);
}

TEST_F(Arriving, DeepInASolidLeadsOutByTheNearestSide) {
    level.object("Block").box({-1, 0, -1}, {1, 3, 1});
    level.object("Start").at({0, 0, 0.3f}).property("entity", "spawn");
    begin();
    play("10");
    EXPECT_LT(glm::distance(feet(), {0, 0, 1.37f}), 0.03);
    EXPECT_LT(glm::distance(settled_from({-0.2f, 0, 0}), {-1.37f, 0, 0}), 0.03);
}

TEST_F(Arriving, InAnOuterWallLeadsToTheSideThatHasFloor) {
    level.object("Wall").box({-10, 0, -10}, {-8, 3, 20});
    level.object("Other wall").box({-10, 0, -10}, {30, 3, -8});
    EXPECT_LT(glm::distance(settled_from({-9.4f, 0, 2}), {-7.63f, 0, 2}), 0.03);
}

TEST_F(Arriving, InRoomsAndTunnelsThatFaceOutwardsMovesNobody) {
    level.object("Hall").box({-2, 0, -2}, {2, 3, 2});
    level.object("Cupboard").room({5, 0, -1}, {7, 3, 1});
    level.object("Cell over nothing").box({49, 0, -1}, {51, 3, 1});
    level.object("Tunnel")
        .quad({10, 0, -5}, {10, 0, 5}, {10, 3, 5}, {10, 3, -5})
        .quad({12, 0, 5}, {12, 0, -5}, {12, 3, -5}, {12, 3, 5})
        .floor({10, -5}, {12, 5}, 3);
    for (const Vec3& start : {Vec3{1.5f, 0, 0}, Vec3{6, 0, 0}, Vec3{50, 0, 0}, Vec3{11, 0, 0}})
        EXPECT_LT(glm::distance(settled_from(start), start), 0.01) << start.x;
}

TEST_F(Arriving, InAWideBoxOfARoomLeadsOutUnlessACameraIsInside) {
    level.object("Block").box({-4, 0, -4}, {4, 3, 4});
    level.object("Zone").property("zone", "Eye");
    level.object("Eye").at({0, 2, 9}).camera(60);
    EXPECT_LT(glm::distance(settled_from({1, 0, 0}), {4.37f, 0, 0}), 0.03);
    level.object("Eye").at({0, 2, 3});
    EXPECT_LT(glm::distance(settled_from({1, 0, 0}), {1, 0, 0}), 0.01);
}

}  // namespace
}  // namespace murk::test
