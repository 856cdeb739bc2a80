#include "collide/ellipsoid.hpp"
#include "collide/scene.hpp"

namespace murk::test {
namespace {

/// Rises towards -Z from z = 0. Each riser leans back by `lean`.
Soup staircase(float riser, int count, float tread = 0.3f, float lean = 0) {
    std::vector<Vec2> points{{60, 0}};
    for (int step = 0; step < count; ++step) {
        points.emplace_back(-tread * step, riser * step);
        points.emplace_back(-tread * step - lean, riser * (step + 1));
    }
    points.emplace_back(-60, riser * count);
    Soup soup;
    add_profile(soup, points);
    return soup;
}

/// Runs `check(scene, yaw, speed)` from rest against the first riser and from a run-up, head-on, at
/// 15 degrees off it and at 15 degrees grazing; creeping, walking and running.
template <class Check>
void for_each_approach(const Soup& level, Check check) {
    Scene scene{level};
    const Ellipsoid body{{0, 0.905f, 1}, scene.settings.radii + scene.settings.skin};
    const Vec3 against{0, 0, 1 - sweep(body, {0, 0, -2}, scene.world).value_or(Hit{}).distance};
    ASSERT_LT(against.z, 0.36);
    for (const float yaw : {0.0f, 15.0f, -15.0f, 75.0f}) {
        for (const float speed : {0.5f, 3.0f, 6.0f}) {
            for (const float gap : {0.0f, 0.413f, 0.777f}) {
                SCOPED_TRACE(testing::Message() << yaw << " degrees, " << speed << " m/s, " << gap);
                scene.start_at(against + Vec3{0, 0, gap});
                check(scene, yaw, speed);
            }
        }
    }
}

int ticks_to_cover(float depth, float yaw, float speed) {
    return static_cast<int>(60 * depth / (speed * std::cos(glm::radians(yaw)))) + 10;
}

void expect_climbed_both_ways(const Soup& level, float height, float depth) {
    for_each_approach(level, [&](Scene& scene, float yaw, float speed) {
        const int ticks = ticks_to_cover(depth + 1.6f, yaw, speed);
        const Journey ascent = scene.run(heading(yaw, speed), ticks);
        ASSERT_NEAR(scene.mover.position.y, height, 0.01);
        ASSERT_LT(ascent.range.max.y, height + 0.01);
        ASSERT_EQ(ascent.airborne_ticks, 0);
        const Journey descent = scene.run(heading(yaw + 180, speed), ticks + 20);
        ASSERT_NEAR(scene.mover.position.y, 0, 0.01);
        ASSERT_EQ(descent.airborne_ticks, 0);
    });
}

void expect_never_climbed(const Soup& level) {
    for_each_approach(level, [](Scene& scene, float yaw, float speed) {
        const Journey journey = scene.run(heading(yaw, speed), 500);
        ASSERT_LT(journey.range.max.y, 0.01);
        ASSERT_GT(journey.range.min.z, 0);
        ASSERT_EQ(journey.airborne_ticks, 0);
    });
}

TEST(Steps, RisersUpToTheStepHeightAreClimbedAndDescendedWithoutLeavingTheGround) {
    for (const float riser : {0.03f, 0.18f, 0.34f, 0.35f}) {
        SCOPED_TRACE(riser);
        expect_climbed_both_ways(staircase(riser, 1), riser, 0);
    }
}

TEST(Steps, WholeStaircasesAreClimbedAndDescendedWithoutLeavingTheGround) {
    for (const float riser : {0.18f, 0.34f}) {
        for (const float tread : {0.2f, 0.3f, 0.6f}) {
            SCOPED_TRACE(testing::Message() << riser << " by " << tread);
            expect_climbed_both_ways(staircase(riser, 8, tread), riser * 8, tread * 8);
        }
    }
}

TEST(Steps, HigherRisersAreNeverClimbed) {
    for (const float riser : {0.36f, 0.40f, 0.6f}) {
        SCOPED_TRACE(riser);
        expect_never_climbed(staircase(riser, 1));
        expect_never_climbed(staircase(riser, 5));
    }
}

TEST(Steps, AHighBlockIsNotClimbedByItsCornerOrInTheAngleWithAWall) {
    Soup level = flat_floor();
    add_box(level, {0, 0, -6}, {6, 0.4f, 0});
    add_wall(level, {6, 0, 0}, {0, 0, 1.2f});
    Scene scene{level};
    for (float yaw = 0; yaw > -100; yaw -= 2.5f) {
        scene.start_at(Vec3{0, 0, 0.1f} - look_direction(yaw) * 0.7f);
        ASSERT_LT(scene.run(heading(yaw, 6), 120).range.max.y, 0.01) << yaw;
    }
}

TEST(Steps, AHighRiserIsWalkedDownWithoutLeavingTheGround) {
    Scene scene{staircase(0.4f, 1)};
    for (const float speed : {1.0f, 3.0f, 6.0f}) {
        for (const float yaw : {180.0f, 165.0f, 105.0f}) {
            scene.start_at({0, 0.4f, -0.5f});
            EXPECT_EQ(scene.run(heading(yaw, speed), 300).airborne_ticks, 0);
            EXPECT_NEAR(scene.mover.position.y, 0, 0.01);
        }
    }
}

TEST(Steps, StepsAreClimbedThroughDoorwaysTwoMetresHigh) {
    // The lintel is 2 m over the step; then 2 m over the floor, with a centimetre to spare.
    for (const auto& [riser, lintel] : {std::pair{0.18f, 2.18f}, {0.34f, 2.34f}, {0.18f, 2.0f}}) {
        SCOPED_TRACE(lintel);
        Soup level = staircase(riser, 1);
        add_box(level, {-60, lintel, -0.3f}, {60, 4, 0});
        expect_climbed_both_ways(level, riser, 0.3f);
    }
    Soup level = staircase(0.18f, 8);
    add_box(level, {-60, 4 * 0.18f + 2, -1.1f}, {60, 6, -0.9f});
    expect_climbed_both_ways(level, 8 * 0.18f, 2.4f);
}

TEST(Steps, AStepWithNoHeadroomStopsTheMoverDead) {
    Soup level = staircase(0.34f, 1);
    add_box(level, {-60, 2, -3}, {60, 4, 0});
    Scene scene{level};
    scene.start_at({0, 0, 1});
    scene.run(heading(0), 60);
    EXPECT_LT(glm::length(scene.run(heading(0), 120).range.size()), 0.001);
    EXPECT_GT(scene.mover.position.z, 0);
    scene.run(heading(180), 30);
    EXPECT_GT(scene.mover.position.z, 1);
}

TEST(Steps, SlantedKerbsCountByTheirHeight) {
    expect_climbed_both_ways(staircase(0.3f, 1, 1, 0.17f), 0.3f, 0.2f);
    expect_never_climbed(staircase(0.4f, 1, 1, 0.23f));
}

TEST(Steps, ALowBoardWithNoTopIsSteppedOver) {
    Soup level = flat_floor();
    add_wall(level, {-9, 0, 0}, {9, 0, 0}, 0.2f);
    Scene scene{level};
    scene.start_at({0, 0, 1});
    EXPECT_EQ(scene.run(heading(0), 60).airborne_ticks, 0);
    EXPECT_LT(scene.mover.position.z, -1.8);
}

TEST(Steps, AStepAtTheTopOfARampIsMeasuredFromItsOwnFoot) {
    for (const float riser : {0.34f, 0.4f}) {
        Soup level;
        add_profile(level, {{9, 0}, {3, 0}, {0, 1}, {0, 1 + riser}, {-9, 1 + riser}});
        Scene scene{level};
        scene.start_at({0, 0, 4});
        scene.run(heading(0), 120);
        EXPECT_EQ(scene.mover.position.z < 0, riser < 0.35f);
    }
}

TEST(Steps, AMoverStandsStillAnywhereOnAStaircase) {
    Scene scene{staircase(0.34f, 8, 0.25f)};
    for (int ticks = 10; ticks < 50; ++ticks) {
        scene.start_at({0, 0, 0.8f});
        scene.run(heading(0), ticks);
        scene.run({}, 5);
        const Journey rest = scene.run({}, 60);
        ASSERT_LT(glm::length(rest.range.size()), 0.001) << ticks;
        ASSERT_EQ(rest.airborne_ticks, 0);
    }
}

TEST(Steps, TheHeightSteppedIsReportedForStepsButNotForRamps) {
    Scene step{staircase(0.34f, 1)};
    step.start_at({0, 0, 1});
    EXPECT_NEAR(step.run(heading(0), 60).stepped, 0.34, 0.06);
    EXPECT_NEAR(step.run(heading(180), 60).stepped, -0.34, 0.06);
    Scene ramp{staircase(1, 1, 9, 2)};
    ramp.start_at({0, 0, 1});
    EXPECT_EQ(ramp.run(heading(0), 90).stepped, 0);
    EXPECT_NEAR(ramp.mover.position.y, 1, 0.01);
}

}  // namespace
}  // namespace murk::test
