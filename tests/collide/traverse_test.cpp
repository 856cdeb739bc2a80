// Crouching, ladders, water and bouncing, against formulas.
#include "collide/traverse.hpp"
#include "collide/bounce.hpp"
#include "collide/scene.hpp"

namespace murk::test {
namespace {

struct Athlete : Scene {
    using Scene::Scene;

    std::vector<OrientedBox> ladders, waters;
    Posture posture;

    void go(const TraverseCommand& command, int ticks) {
        const TraverseSettings rules{.crouch_height = 0.9f, .ladders = ladders, .waters = waters};
        for (int i = 0; i < ticks; ++i) traverse(mover, posture, command, rules, world);
    }
};

Soup floor_with_box(Vec3 min, Vec3 max) {
    Soup level = flat_floor();
    add_box(level, min, max);
    return level;
}

TEST(Traverse, IsExactlyMoveWhileUprightOnDryLand) {
    Athlete athlete{floor_with_box({-2, 0, -4}, {2, 0.3f, -2})};
    Mover plain;
    for (int tick = 0; tick < 300; ++tick) {
        const MoveCommand command{heading(tick * 0.4f).velocity, tick % 70 == 5};
        athlete.go({command}, 1);
        plain = move(plain, command, athlete.settings, athlete.world);
        ASSERT_EQ(athlete.mover.position, plain.position);
    }
}

TEST(Traverse, CrouchesUnderARoofOnlyIfItFitsAndStandsOnlyBeyondIt) {
    for (const float roof : {0.85f, 0.92f, 1.2f, 1.75f}) {
        SCOPED_TRACE(roof);
        Athlete athlete{floor_with_box({-5, roof, -5}, {5, roof + 0.02f, -2})};
        athlete.go({heading(0)}, 90);
        EXPECT_GT(athlete.mover.position.z, -2);
        athlete.go({heading(0), true}, 60);
        ASSERT_EQ(athlete.mover.position.z<-2, roof> 0.9f);
        if (roof < 0.9f) continue;
        EXPECT_NEAR(athlete.mover.velocity.z, -1.5f, 1e-4);
        athlete.go({{{}, true}}, 30);
        EXPECT_TRUE(athlete.posture.crouched);
        EXPECT_LT(athlete.mover.position.y, 0.01f);
        athlete.go({heading(0)}, 120);
        EXPECT_FALSE(athlete.posture.crouched);
    }
}

TEST(Traverse, StartsCrouchedWhereItCannotStand) {
    Athlete athlete{floor_with_box({-5, 1, -5}, {5, 3, 5})};
    athlete.go({}, 10);
    EXPECT_TRUE(athlete.posture.crouched);
    EXPECT_LT(glm::length(athlete.mover.position), 0.01f);
}

/// A wall 4 m high at z = -2, with a ladder on it, all turned by `yaw`.
Athlete wall_with_ladder(float yaw, float ladder_top, float thickness) {
    const Placement turn{{}, look_rotation(yaw)};
    Athlete athlete{placed(floor_with_box({-5, 0, -30}, {5, 4, -2}), turn)};
    athlete.ladders = {{turn, {{-0.3f, 0, -2}, {0.3f, ladder_top, -2 + thickness}}}};
    return athlete;
}

TEST(Traverse, ClimbsALadderAtItsSpeedAndGetsOnAndOffAtBothEnds) {
    for (const float yaw : {0.0f, 37.0f, 180.0f}) {
        for (const float top : {3.5f, 4.0f, 5.0f}) {
            for (const float thickness : {0.0f, 0.1f, 0.6f}) {
                for (const float speed : {1.0f, 6.0f}) {
                    SCOPED_TRACE(testing::Message()
                                 << yaw << " " << top << " " << thickness << " " << speed);
                    Athlete athlete = wall_with_ladder(yaw, top, thickness);
                    const TraverseCommand in{heading(yaw, speed)}, out{heading(yaw + 180, speed)};
                    for (int i = 0; i < 200 && athlete.mover.position.y < 0.5f; ++i)
                        athlete.go(in, 1);
                    const float from = athlete.mover.position.y;
                    athlete.go(in, 60);
                    EXPECT_NEAR(athlete.mover.position.y - from, 2, 0.01);
                    athlete.go({}, 60);
                    EXPECT_NEAR(athlete.mover.position.y - from, 2, 0.01);
                    athlete.go(in, 100);
                    ASSERT_TRUE(athlete.mover.grounded);
                    EXPECT_NEAR(athlete.mover.position.y, 4, 0.01);

                    float fastest = 0;
                    for (int i = 0; i < 330; ++i) {
                        athlete.go(out, 1);
                        fastest = std::max(fastest, -athlete.mover.velocity.y);
                    }
                    EXPECT_LT(fastest, 2.01f);
                    EXPECT_TRUE(athlete.mover.grounded);
                    EXPECT_NEAR(athlete.mover.position.y, 0, 0.01);
                }
            }
        }
    }
}

TEST(Traverse, WalksPastALadderAndJumpsOffOne) {
    Athlete athlete = wall_with_ladder(0, 4, 0.1f);
    athlete.mover.position = {3, 0, -1.6f};
    athlete.go({heading(90)}, 120);
    EXPECT_NEAR(athlete.mover.position.x, -3, 0.2);
    EXPECT_TRUE(athlete.mover.grounded);

    athlete.mover = {{0, 0, -1.6f}};
    athlete.go({heading(0)}, 60);
    athlete.go({{{}, true}}, 1);
    athlete.go({}, 60);
    EXPECT_TRUE(athlete.mover.grounded);
    EXPECT_GT(athlete.mover.position.z, -0.5f);
}

TEST(Traverse, CrouchesByItselfFromALadderIntoADuct) {
    Soup level = floor_with_box({-5, 0, -30}, {5, 3, -2});
    add_box(level, {-5, 4, -30}, {5, 8, -2});
    Athlete athlete{level};
    athlete.ladders = {{{}, {{-0.3f, 0, -2}, {0.3f, 3, -1.9f}}}};
    athlete.go({heading(0)}, 240);
    EXPECT_TRUE(athlete.posture.crouched);
    EXPECT_NEAR(athlete.mover.position.y, 3, 0.01);
    EXPECT_LT(athlete.mover.position.z, -3);
    athlete.go({heading(180)}, 300);
    EXPECT_NEAR(athlete.mover.position.y, 0, 0.01);
    EXPECT_FALSE(athlete.posture.crouched);
}

/// The water is 4 m deep, in two boxes, and the bank is at z = -4.
Athlete pool_with_bank(float bank) {
    Athlete athlete{floor_with_box({-20, 0, -30}, {20, 4 + bank, -4})};
    athlete.waters = {{{}, {{-20, 0, -5}, {20, 2, 20}}}, {{}, {{-20, 2, -5}, {20, 4, 20}}}};
    return athlete;
}

TEST(Traverse, FloatsDivesAndComesUpAgain) {
    Athlete athlete = pool_with_bank(0.3f);
    const float afloat = 4 - 0.78f * 1.8f;
    athlete.mover.position = {0, 14, 0};
    for (int i = 0; i < 600; ++i) {
        athlete.go({}, 1);
        ASSERT_EQ(athlete.mover.landing_speed, 0);
    }
    EXPECT_NEAR(athlete.mover.position.y, afloat, 0.01);
    athlete.go({heading(90)}, 120);
    EXPECT_NEAR(athlete.mover.velocity.x, -2, 0.01);
    EXPECT_NEAR(athlete.mover.position.y, afloat, 0.01);
    athlete.go({{}, true}, 120);
    EXPECT_NEAR(athlete.mover.position.y, 0, 0.01);
    athlete.go({.rise = true}, 200);
    EXPECT_NEAR(athlete.mover.position.y, afloat, 0.01);
    athlete.go({.walk = heading(90), .pitch = -45}, 60);
    EXPECT_NEAR(athlete.mover.velocity.y, -std::sqrt(2.0f), 0.01);
}

TEST(Traverse, ClimbsOutOntoALowBankButNotAHighOne) {
    for (const float bank : {-0.5f, 0.0f, 0.3f, 0.65f, 1.0f}) {
        SCOPED_TRACE(bank);
        Athlete athlete = pool_with_bank(bank);
        athlete.mover.position = {0, 2.6f, 0};
        athlete.go({heading(25)}, 300);
        EXPECT_EQ(athlete.mover.grounded, bank < 0.7f);
        EXPECT_NEAR(athlete.mover.position.y, bank < 0.7f ? 4 + bank : 2.6f, 0.02);
    }
}

TEST(Traverse, WadesInAndOutByABeach) {
    Soup level;
    add_profile(level, {{10, 1}, {0, 0}, {-8, -4}, {-30, -4}});
    Athlete athlete{level};
    athlete.waters = {{{}, {{-20, -4, -30}, {20, 0, 0}}}};
    athlete.mover.position = {0, 0.3f, 2};
    athlete.go({heading(0)}, 300);
    EXPECT_EQ(athlete.posture.stance, Stance::Swimming);
    athlete.go({heading(180)}, 360);
    EXPECT_TRUE(athlete.mover.grounded);
    EXPECT_GT(athlete.mover.position.y, 0);
}

TEST(Bounce, FliesInAParabolaAndReboundsByTheSquareOfItsRestitution) {
    const Scene scene{flat_floor()};
    const BounceSettings settings{.restitution = 0.5f};
    Bouncer body{{0, 4.1f, 0}, {3, 0, 0}};
    for (int i = 0; i < 30; ++i) body = bounce(body, settings, scene.world);
    EXPECT_NEAR(body.centre.x, 1.5, 1e-4);
    EXPECT_NEAR(body.centre.y, 4.1 - 9.81 / 8, 1e-4);
    while (body.impact == 0) body = bounce(body, settings, scene.world);
    EXPECT_NEAR(body.impact, std::sqrt(2 * 9.81 * 4), 0.1);
    while (body.velocity.y > 0) body = bounce(body, settings, scene.world);
    EXPECT_NEAR(body.centre.y - 0.1, 4 * 0.25, 0.05);
}

TEST(Bounce, SlidesAsFarAsFrictionAllowsAndHoldsOnAGentleSlope) {
    const Scene flat{flat_floor()};
    Bouncer body{{0, 0.103f, 0}, {4, 0, 0}};
    for (int i = 0; i < 120; ++i) body = bounce(body, {}, flat.world);
    EXPECT_TRUE(body.is_at_rest());
    EXPECT_NEAR(body.centre.x, 16 / (2 * 0.6 * 9.81), 0.05);

    for (const float degrees : {28.0f, 34.0f}) {
        const Scene slope{placed(flat_floor(), {{}, look_rotation(0, degrees)})};
        body = {up * 0.13f};
        for (int i = 0; i < 300; ++i) body = bounce(body, {}, slope.world);
        EXPECT_EQ(body.is_at_rest(), std::tan(glm::radians(degrees)) < 0.6f) << degrees;
    }
}

}  // namespace
}  // namespace murk::test
