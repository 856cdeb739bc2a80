#include "collide/scene.hpp"

namespace murk::test {
namespace {

constexpr float skin = MoveSettings{}.skin;

/// Pushes for five seconds once it has arrived, and expects no movement at all.
void expect_held_still(Scene& scene, MoveCommand command) {
    scene.run(command, 240);
    const Journey pushing = scene.run(command, 300);
    EXPECT_LT(glm::length(pushing.range.size()), 0.001);
    EXPECT_EQ(pushing.airborne_ticks, 0);
    EXPECT_EQ(pushing.fastest_fall, 0);
}

void expect_to_leave(Scene& scene, float yaw) {
    const Vec3 start = scene.mover.position;
    scene.run(heading(yaw), 30);
    EXPECT_GT(glm::distance(scene.mover.position, start), 1.3);
}

Soup slope_of(float degrees) {
    const float rise = 200 * std::tan(glm::radians(degrees));
    Soup soup;
    add_profile(soup, {{200, -rise}, {-200, rise}}, 200);
    return soup;
}

TEST(Sliding, SeparateFloorTilesAreNotFelt) {
    for (const float speed : {3.0f, 6.0f}) {
        for (const float x : {0.0f, 0.5f}) {
            Scene scene{{}};
            for (int tile = 0; tile < 44; ++tile) {
                const Vec3 corner{tile % 2 - 1, -1, -(tile >> 1)};
                scene.world.add_body(mesh_of(box_soup(corner, corner + 1.0f)), tile + 1);
            }
            scene.start_at({x, 0, 0.9f});
            scene.run(heading(0, speed), 7);
            const Journey journey = scene.run(heading(0, speed), static_cast<int>(1200 / speed));
            EXPECT_LT(journey.range.size().y, 0.001);
            EXPECT_NEAR(journey.slowest, speed, speed * 0.005);
            EXPECT_NEAR(journey.fastest, speed, speed * 0.005);
            EXPECT_EQ(journey.airborne_ticks, 0);
            EXPECT_EQ(journey.stepped, 0);
        }
    }
}

TEST(Sliding, ATiledWallIsSlidAlongAtASteadySpeed) {
    for (const float turn : {0.0f, 37.0f}) {
        const Placement placement{{}, look_rotation(turn)};
        Scene scene{flat_floor()};
        for (int tile = 0; tile < 48; ++tile) {
            const Vec3 corner{-1, tile % 2, -(tile >> 1)};
            scene.world.add_body(mesh_of(placed(box_soup(corner, corner + 1.0f), placement)), 1);
        }
        scene.start_at(placement.to_world({0.4f, 0, 0.5f}));
        scene.run(heading(turn + 30), 30);
        const Journey journey = scene.run(heading(turn + 30), 465);
        const float along = 3 * std::cos(glm::radians(30.0f));
        EXPECT_LT(journey.range.size().y, 0.001);
        EXPECT_NEAR(journey.slowest, along, along * 0.005);
        EXPECT_NEAR(journey.fastest, along, along * 0.005);
        EXPECT_EQ(scene.mover.bump.value_or(Contact{}).owner, 1u);
    }
}

TEST(Sliding, CornersHoldAPushingMoverStillAndLetItLeave) {
    for (const float angle : {20.0f, 60.0f, 90.0f, 135.0f}) {
        for (const float turn : {0.0f, 31.0f}) {
            Soup level = flat_floor();
            for (const float side : {-0.5f, 0.5f}) {
                add_wall(level, {}, look_direction(turn + 180 + angle * side) * 20.0f);
            }
            Scene scene{level};
            for (const float aim : {0.0f, 9.0f}) {
                for (const float speed : {3.0f, 6.0f}) {
                    SCOPED_TRACE(testing::Message() << angle << " " << turn << " " << aim);
                    scene.start_at(look_direction(turn + 180) * 3.0f);
                    expect_held_still(scene, heading(turn + aim, speed));
                    EXPECT_NEAR(glm::length(scene.mover.position),
                                (0.35 + skin) / std::sin(glm::radians(angle / 2)), 0.002);
                    expect_to_leave(scene, turn + 180);
                }
            }
        }
    }
}

TEST(Sliding, ASlopingCeilingHoldsAPushingMoverStillAndLetsItLeave) {
    for (const float length : {1.0f, 3.0f, 8.0f, 30.0f}) {
        for (const float floor_rise : {0.0f, 0.5f}) {
            SCOPED_TRACE(length);
            Soup level;
            add_profile(level, {{9, 0}, {0, 0}, {-length, floor_rise}, {0, 2}});
            Scene scene{level};
            scene.start_at({0, 0, 1});
            expect_held_still(scene, heading(0, 6));
            expect_to_leave(scene, 180);
        }
    }
}

TEST(Sliding, AMoverDroppedIntoAVRestsThereAndCanWalkOrJumpOut) {
    for (const float steepness : {30.0f, 50.0f, 60.0f, 75.0f, 85.0f}) {
        for (const float z : {0.0f, 0.1f}) {
            SCOPED_TRACE(steepness);
            const float width = 12 / std::tan(glm::radians(steepness));
            Soup level;
            add_profile(level, {{width, 12}, {0, 0}, {-width * 0.9f, 12}});
            Scene scene{level};
            scene.start_at({0, 8, z});
            expect_held_still(scene, {});
            if (steepness > 45) expect_held_still(scene, heading(0));
            expect_to_leave(scene, 90);
            EXPECT_NEAR(scene.run({{}, true}, 30).range.size().y, 0.9, 0.01);
        }
    }
}

TEST(Sliding, AMoverDroppedIntoAFunnelRestsThere) {
    Soup level;
    const auto rim = [](int corner) { return look_direction(corner * 72.0f, 65) * 9.0f; };
    for (int side = 0; side < 5; ++side) level.push_back({{}, rim(side), rim(side + 1)});
    Scene scene{level};
    scene.start_at({0.5f, 6, 0.3f});
    expect_held_still(scene, {});
}

TEST(Slopes, TheLimitIsJudgedInWorldSpaceWhateverTheRadii) {
    for (const Vec3& radii : {Vec3{0.5f}, Vec3{0.2f, 1, 0.2f}, MoveSettings{}.radii}) {
        for (const float degrees : {10.0f, 30.0f, 44.0f, 45.0f, 50.0f}) {
            SCOPED_TRACE(testing::Message() << degrees << " degrees, width " << radii.x);
            Scene scene{slope_of(degrees)};
            scene.settings.radii = radii;
            scene.start_at({0, 0.4f, 0}, 30);
            const Journey idle = scene.run({}, 600);
            if (degrees <= 45) {
                EXPECT_LT(glm::length(idle.range.size()), 0.001);
                EXPECT_EQ(idle.airborne_ticks, 0);
                EXPECT_NEAR(scene.mover.ground.normal.y, std::cos(glm::radians(degrees)), 1e-4);
            } else {
                EXPECT_GT(scene.mover.position.z, 100);
                EXPECT_EQ(idle.airborne_ticks, 600);
            }
        }
    }
}

TEST(Slopes, GentleOnesAreWalkedUpAndDownAtFullSpeedOnTheGround) {
    Scene scene{slope_of(44)};
    for (const float yaw : {0.0f, 50.0f, 180.0f, 230.0f}) {
        scene.start_at({0, 0.2f, 0}, 20);
        scene.run(heading(yaw, 6), 7);
        const Journey journey = scene.run(heading(yaw, 6), 120);
        EXPECT_EQ(journey.airborne_ticks, 0);
        EXPECT_NEAR(journey.slowest, 6, 0.01);
    }
}

TEST(Slopes, SteepOnesAreNotClimbedByRunningOrJumpingNorByTheirRidges) {
    for (const float degrees : {47.0f, 50.0f, 70.0f}) {
        const float slant = std::tan(glm::radians(degrees));
        Soup fine = flat_floor(), pyramid = flat_floor();
        for (int strip = 0; strip < 100; ++strip) {
            const Vec2 step{-0.05f, 0.05f * slant};
            add_profile(fine, {step * float(strip), step * float(strip + 1)});
        }
        const Vec3 peak{0, 6 * slant, -6};
        pyramid.push_back({{}, {6, 0, -6}, peak});
        pyramid.push_back({{-6, 0, -6}, {}, peak});
        for (const Soup& level : {fine, pyramid}) {
            Scene scene{level};
            for (const float yaw : {0.0f, 15.0f, 60.0f}) {
                SCOPED_TRACE(testing::Message() << degrees << " " << yaw << " " << level.size());
                scene.start_at({0, 0, 1});
                EXPECT_LT(scene.run(heading(yaw, 6), 200).range.max.y, 0.01);
                scene.start_at({0, 0, 1});
                EXPECT_LT(scene.run({heading(yaw, 6).velocity, true}, 300).range.max.y, 0.92);
            }
        }
    }
}

TEST(Slopes, AMoverAtRestFarFromTheOriginDoesNotCreep) {
    const Vec3 far{5000, 5000, -5000};
    Scene scene{placed(slope_of(30), {far, look_rotation(20)})};
    scene.start_at(far + up, 60);
    const Journey idle = scene.run({}, 600);
    EXPECT_EQ(idle.range.size(), Vec3{0});
    EXPECT_EQ(idle.airborne_ticks, 0);
}

}  // namespace
}  // namespace murk::test
