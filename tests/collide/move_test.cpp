#include "collide/ellipsoid.hpp"
#include "collide/scene.hpp"
#include "core/serial.hpp"
#include "referee/reference.hpp"

namespace murk::test {
namespace {

const std::array near_and_far{Vec3{0}, Vec3{5000, 0, -5000}, Vec3{-4992, 5000, 4992}};

TEST(Move, FeetRestWithinACentimetreOfTheFloorAndNameIt) {
    Scene scene{{}};
    scene.world.add_body(mesh_of(flat_floor()), 7);
    for (const float height : {-0.3f, 0.0f, 0.2f, 3.0f}) {
        scene.start_at({-20, height, -10}, 60);
        EXPECT_NEAR(scene.mover.position.y, 0.005, 0.004);
        EXPECT_TRUE(scene.mover.grounded);
        EXPECT_EQ(scene.mover.ground.owner, 7u);
        EXPECT_EQ(scene.mover.ground.triangle, 1u);
        EXPECT_EQ(scene.mover.ground.normal, up);
    }
}

TEST(Move, ReachesARunAndStopsWithinATenthOfASecond) {
    Scene scene{flat_floor()};
    scene.start_at({});
    EXPECT_LT(scene.run(heading(20, 6), 2).fastest, 3);
    EXPECT_NEAR(scene.run(heading(20, 6), 4).fastest, 6, 0.01);
    scene.run({}, 7);
    EXPECT_EQ(scene.mover.velocity, Vec3{0});
}

TEST(Move, AJumpFollowsTheParabolaAndReportsItsLanding) {
    Scene scene{flat_floor()};
    scene.start_at({});
    const float floor = scene.mover.position.y;
    for (int tick = 1; tick < 36; ++tick) {
        scene.run({{}, true}, 1);
        const float time = tick / 60.0f;
        ASSERT_NEAR(scene.mover.position.y - floor, 6 * time - 10 * time * time, 1e-4);
        ASSERT_EQ(scene.mover.landing_speed, 0);
    }
    for (int tick = 0; tick < 60 && !scene.mover.grounded; ++tick) scene.run({}, 1);
    EXPECT_NEAR(scene.mover.landing_speed, 6, 0.2);
    scene.run({}, 1);
    EXPECT_EQ(scene.mover.landing_speed, 0);
}

TEST(Move, SteersLessInTheAirAndKeepsItsMomentum) {
    Scene scene{flat_floor()};
    scene.start_at({0, 30, 0}, 0);
    EXPECT_NEAR(scene.run(heading(0, 6), 10).fastest, 2, 0.01);
    EXPECT_NEAR(scene.run({}, 30).slowest, 2, 0.01);
}

TEST(Move, ACeilingEndsAJump) {
    Soup level = flat_floor();
    add_profile(level, {{-9, 2}, {9, 2}});
    Scene scene{level};
    scene.start_at({});
    scene.run({{}, true}, 1);
    const Journey jump = scene.run({}, 30);
    EXPECT_NEAR(jump.range.max.y, 0.2, 0.01);
    EXPECT_LT(jump.airborne_ticks, 12);
}

TEST(Move, AJumpCatchesALedgeAStepAboveItsPeakAndNoHigher) {
    for (const float height : {0.5f, 0.9f, 1.2f, 1.3f}) {
        for (float start = 0.4f; start < 3; start += 0.37f) {
            Soup level = flat_floor();
            add_box(level, {-9, 0, -60}, {9, height, 0});
            Scene scene{level};
            scene.start_at({0, 0, start});
            scene.run({heading(0, 6).velocity, true}, 100);
            scene.run(heading(0), 60);
            EXPECT_EQ(scene.mover.position.z < 0, height < 1.25f) << height << " from " << start;
        }
    }
}

TEST(Move, WalkingOffADropIsAFreeFall) {
    Scene scene{box_soup({-9, -5, 0}, {9, 0, 9})};
    for (const float speed : {3.0f, 6.0f}) {
        scene.start_at({0, 0, 1.02f});
        ASSERT_TRUE(scene.mover.grounded);
        for (int tick = 0; tick < 60 && scene.mover.grounded; ++tick)
            scene.run(heading(0, speed), 1);
        ASSERT_FALSE(scene.mover.grounded);
        EXPECT_GT(scene.mover.position.y, -0.07);
        const float fall_before = -scene.mover.velocity.y;
        const Journey fall = scene.run(heading(0, speed), 30);
        EXPECT_NEAR(fall.slowest, speed, 0.01);
        EXPECT_NEAR(fall.fastest_fall - fall_before, scene.settings.gravity / 2, 0.01);
    }
}

TEST(Move, AOneFaceWallOnAChunkBorderIsNeverCrossed) {
    for (const Vec3& origin : near_and_far) {
        for (const float side : {1.0f, -1.0f}) {
            Soup north, south;
            add_profile(north, {{0, 0}, {-16, 0}}, 200);
            add_profile(south, {{16, 0}, {0, 0}}, 200);
            add_wall(north, {-200, 0, 0}, {0, 0, 0});
            add_wall(south, {0, 0, 0}, {200, 0, 0});
            Scene scene{placed(north, {origin})};
            scene.world.add_body(mesh_of(placed(south, {origin})), 1);
            for (const float speed : {5.0f, 100.0f}) {
                for (const float yaw : {0.0f, 40.0f, 85.0f}) {
                    scene.start_at(origin + Vec3{0, 0, 0.5f * side});
                    const Vec3 wish = heading(yaw, speed).velocity * side;
                    for (int tick = 0; tick < 100; ++tick) {
                        scene.mover.velocity = wish + up * scene.mover.velocity.y;
                        scene.run({wish, tick == 50}, 1);
                        ASSERT_GT((scene.mover.position.z - origin.z) * side, 0.35);
                        ASSERT_GT(scene.mover.position.y, origin.y);
                    }
                    ASSERT_LT((scene.mover.position.z - origin.z) * side, 0.36);
                }
                // Half a second's travel in a single sweep.
                const Ellipsoid body{origin + Vec3{0, 1, 2 * side}, scene.settings.radii};
                const auto hit = sweep(body, {0, 0, -side * speed / 2}, scene.world);
                EXPECT_NEAR(hit.value_or(Hit{}).distance, 1.65, 0.001);
            }
        }
    }
}

TEST(Move, ATwoHundredMetreFallStopsOnAOneFaceFloor) {
    for (const Vec3& origin : near_and_far) {
        for (const float speed_limit : {55.0f, 1000.0f}) {
            for (const float roll : {0.0f, 180.0f}) {
                Scene scene{placed(flat_floor(), {origin, look_rotation(0, roll)})};
                scene.settings.fall_speed_limit = speed_limit;
                scene.start_at(origin + up * 200.0f);
                const Journey fall = scene.run({}, 400);
                EXPECT_GT(fall.range.min.y, origin.y);
                EXPECT_NEAR(fall.fastest_fall, std::min(speed_limit, std::sqrt(8000.0f)), 0.5);
                EXPECT_NEAR(scene.mover.position.y, origin.y, 0.01);
                EXPECT_TRUE(scene.mover.grounded);
            }
        }
    }
}

TEST(Move, MirroredMeshesAreSolidFromOutside) {
    for (const Vec3& scale : {Vec3{1, 1, 1}, Vec3{-1, 1, 1}, Vec3{-1, -1, 1}, Vec3{-1, -1, -1}}) {
        Soup box = box_soup(Vec3{-2}, Vec3{2});
        for (auto& [a, b, c] : box) {
            for (Vec3* corner : {&a, &b, &c}) *corner *= scale;
        }
        Scene scene{flat_floor()};
        scene.world.add_body(mesh_of(box), 1);
        for (const float yaw : {0.0f, 90.0f, 180.0f, 270.0f}) {
            scene.start_at(look_direction(yaw) * -4.0f);
            scene.run(heading(yaw), 90);
            EXPECT_NEAR(glm::length(scene.mover.position), 2.355, 0.002);
        }
        scene.start_at({0, 3, 0}, 60);
        EXPECT_NEAR(scene.mover.position.y, 2, 0.01);
    }
}

TEST(Move, AFloorOfThousandsOfTinyTrianglesIsWalkedLikeAnyOther) {
    Soup level;
    for (int strip = -2000; strip < 2000; ++strip) {
        add_profile(level, {{strip * 0.002f, 0}, {(strip + 1) * 0.002f, 0}});
    }
    Scene scene{level};
    scene.start_at({0, 0, 2});
    scene.run(heading(0), 5);
    const Journey journey = scene.run(heading(0), 60);
    EXPECT_LT(journey.range.size().y, 0.001);
    EXPECT_NEAR(journey.slowest, 3, 0.01);
}

TEST(Move, NumbersThatAreNotFiniteAreIgnored) {
    Scene scene{flat_floor()};
    scene.start_at({});
    const Vec3 start = scene.mover.position;
    scene.mover.velocity = Vec3{infinity};
    scene.run({Vec3{std::nanf("")}}, 3);
    EXPECT_EQ(scene.mover.position, start);
    EXPECT_EQ(push(scene.mover, Vec3{infinity}, 1, {}, scene.world).mover.position, start);
}

TEST(Move, ASavedMoverCarriesOnExactly) {
    Soup level = flat_floor();
    add_box(level, {-9, 0, -2}, {9, 0.3f, 0});
    add_wall(level, {0.4f, 0, 9}, {-0.4f, 0, -9});
    Scene scene{level};
    scene.start_at({-1, 0, 1});
    Mover saved = scene.mover;
    for (int tick = 0; tick < 120; ++tick) {
        scene.run(heading(-30), 1);
        saved = move(from_bytes<Mover>(to_bytes(saved)), heading(-30), {}, scene.world);
        ASSERT_EQ(to_bytes(saved), to_bytes(scene.mover));
    }
    EXPECT_TRUE(saved.bump);
}

TEST(Recovery, AMoverStartedInAnOuterWallComesOutOnTheSideWithAFloor) {
    for (const float thickness : {0.0f, 0.1f, 0.4f, 0.68f}) {
        Soup level;
        add_profile(level, {{9, 0}, {0, 0}});
        if (thickness > 0) add_box(level, {-9, 0, -thickness}, {9, 4, 0});
        if (thickness == 0) add_wall(level, {-9, 0, 0}, {9, 0, 0});
        Scene scene{level};
        for (float z = 0.3f; z > -thickness - 0.2f; z -= 0.05f) {
            if (thickness > 0 && z < -thickness) break;
            SCOPED_TRACE(testing::Message() << thickness << " thick, at " << z);
            scene.start_at({0, 0, z}, 20);
            ASSERT_GT(scene.mover.position.z, 0.35);
            ASSERT_LT(scene.mover.position.z, 0.6);
            ASSERT_TRUE(scene.mover.grounded);
            ASSERT_LT(glm::length(scene.run({}, 60).range.size()), 0.001);
        }
    }
}

TEST(Recovery, AMoverStartedJustInsideABlockOrADoorComesOutOfIt) {
    for (const float thickness : {0.1f, 8.0f}) {
        for (const bool fixed : {true, false}) {
            Scene scene{flat_floor()};
            scene.world.add_body(mesh_of(box_soup({-4, 0, -thickness}, {4, 3, 0})), 1,
                                 fixed ? std::nullopt : std::optional{Placement{}});
            scene.start_at({0, 0, -0.02f});
            EXPECT_NEAR(scene.mover.position.z, 0.45, 0.1) << thickness << " " << fixed;
            EXPECT_TRUE(scene.mover.grounded);
        }
    }
}

TEST(Recovery, AMoverStaysInARoomWhoseFacesPointOutwards) {
    Scene scene{box_soup({-3, 0, -3}, {3, 3, 3})};
    scene.start_at({2.9f, -0.1f, 2.8f});
    EXPECT_TRUE((Aabb{{2.5f, 0, 2.5f}, {2.65f, 0.01f, 2.65f}}).contains(scene.mover.position));
    EXPECT_TRUE(scene.mover.grounded);
}

TEST(Recovery, AMoverStartedInAPillarACrateOrTheFloorIsFreed) {
    Soup level = flat_floor();
    add_box(level, {-0.2f, 0, -0.2f}, {0.2f, 4, 0.2f});
    add_box(level, {4.5f, 0, -0.5f}, {5.5f, 1, 0.5f});
    add_wall(level, {9, 0, 0}, {9, 0, 9});
    add_wall(level, {9, 0, 0}, {12, 0, 9});
    Scene scene{level};
    for (const Vec3& start :
         {Vec3{0}, Vec3{5, 0, 0}, Vec3{-5, -0.9f, 0}, Vec3{-5, -1.3f, 0}, Vec3{9.2f, 0, 1.2f}}) {
        scene.start_at(start, 40);
        EXPECT_GT(scaled_distance(scene.mover.position + up * 0.9f, scene.settings.radii, level),
                  1);
        EXPECT_LT(glm::distance(scene.mover.position, start), 1.5);
        EXPECT_TRUE(scene.mover.grounded);
    }
}

}  // namespace
}  // namespace murk::test
