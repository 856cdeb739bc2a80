#include "collide/scene.hpp"

namespace murk::test {
namespace {

constexpr std::uint32_t machine = 1;

/// A scene with one body that moves, driven the way a game drives it.
struct MachineScene : Scene {
    Placement placement;
    BodyId body;

    MachineScene(Soup level, Soup shape, const Placement& start)
        : Scene(std::move(level)),
          placement(start),
          body(world.add_body(mesh_of(std::move(shape)), machine, start)) {}

    /// False if the body squeezed the mover; unless `ruthless`, it then stays where it was.
    bool tick(const Placement& next, MoveCommand command = {}, bool ruthless = false) {
        world.place_body(body, next);
        const Vec3 carried = next.to_world(placement.to_local(mover.position)) - mover.position;
        const bool riding = mover.grounded && mover.ground.owner == machine;
        const Pushed pushed = push(mover, riding ? carried : Vec3{0}, machine, settings, world);
        if (!pushed.squeezed || ruthless) {
            mover = pushed.mover;
            placement = next;
        }
        world.place_body(body, placement);
        run(command, 1);
        return !pushed.squeezed;
    }
};

Soup platform() {
    return box_soup({-1.5f, -0.2f, -1.5f}, {1.5f, 0, 1.5f});
}

/// Twenty trips to `far` and back, each starting and stopping with a jerk.
void expect_steady_ride(Vec3 near, Vec3 far, float turn) {
    MachineScene scene{placed(flat_floor(), {near - up * 0.1f}), platform(), {near}};
    scene.start_at(near + Vec3{0.7f, 0, 0.4f});
    const Vec3 spot = scene.placement.to_local(scene.mover.position);
    for (int tick = 0; tick < 20 * 240; ++tick) {
        const float out = 1 - std::abs(tick % 240 / 120.0f - 1);
        ASSERT_TRUE(scene.tick({glm::mix(near, far, out), look_rotation(turn * out)}));
        ASSERT_TRUE(scene.mover.grounded);
        ASSERT_EQ(scene.mover.stepped, 0);
        ASSERT_LT(glm::distance(scene.placement.to_local(scene.mover.position), spot), 0.001);
    }
}

TEST(MovingBodies, AnIdleMoverRidesALiftSteadily) {
    expect_steady_ride({}, {0, 6, 0}, 0);
    expect_steady_ride({40, -7, 90}, {40, 53, 90}, 0);
}

TEST(MovingBodies, AnIdleMoverRidesASidewaysOrTurningPlatformSteadily) {
    expect_steady_ride({}, {9, 0, 4}, 0);
    expect_steady_ride({}, {9, 3, 4}, 170);
}

TEST(MovingBodies, AWallScrapesARiderOffAPlatform) {
    Soup level = placed(flat_floor(), {{0, -1, 0}});
    add_wall(level, {3, 0.1f, -9}, {3, 0.1f, 9});
    MachineScene scene{level, platform(), {}};
    scene.start_at({});
    for (int tick = 0; tick < 200; ++tick) scene.tick({{tick * 0.05f, 0, 0}});
    EXPECT_LT(scene.mover.position.x, 2.65);
    EXPECT_NEAR(scene.mover.position.y, -1, 0.01);
}

TEST(MovingBodies, ALiftStopsRatherThanCrushItsRiderOrSomeoneBelow) {
    Soup level = placed(flat_floor(), {{0, -0.1f, 0}});
    add_profile(level, {{-9, 5}, {9, 5}});
    MachineScene rider{level, platform(), {}}, below{level, platform(), {up * 4.0f}};
    rider.start_at({});
    below.start_at({});
    for (int tick = 0; tick < 200; ++tick) {
        rider.tick({rider.placement.position + up * 0.03f});
        below.tick({below.placement.position - up * 0.03f});
        ASSERT_TRUE(rider.mover.grounded && below.mover.grounded);
    }
    EXPECT_NEAR(rider.placement.position.y, 5 - 1.8, 0.045);
    EXPECT_NEAR(below.placement.position.y, 1.9, 0.045);
    EXPECT_NEAR(below.mover.position.y, -0.1, 0.01);
}

TEST(MovingBodies, AClosingDoorShovesThenStopsAndNeverPushesThroughTheWall) {
    for (const bool ruthless : {false, true}) {
        for (const float facing : {9.0f, -9.0f}) {
            for (const float speed : {0.02f, 0.3f}) {
                Soup level = flat_floor();
                add_wall(level, {0, 0, -facing}, {0, 0, facing});
                MachineScene scene{level, box_soup({0, 0, -1}, {2, 3, 1}), {{2, 0, 0}}};
                scene.start_at({1, 0, 0});
                bool squeezed = false;
                for (int tick = 0; tick < 150; ++tick) {
                    const float x = std::max(scene.placement.position.x - speed, 0.0f);
                    squeezed = !scene.tick({{x, 0, 0}}, {}, ruthless) || squeezed;
                    ASSERT_GT(scene.mover.position.x, 0.35);
                    ASSERT_NEAR(scene.mover.position.y, 0.005, 0.001);
                    ASSERT_TRUE(scene.mover.grounded);
                }
                EXPECT_TRUE(squeezed);
                if (ruthless) continue;
                EXPECT_NEAR(scene.placement.position.x, 0.71, speed + 0.001);
                EXPECT_LT(glm::length(scene.run({}, 60).range.size()), 0.001);
            }
        }
    }
}

TEST(MovingBodies, ASwingingDoorSweepsAMoverAside) {
    MachineScene scene{flat_floor(), box_soup({0, 0, -0.05f}, {1.2f, 2, 0.05f}), {}};
    scene.start_at({0.7f, 0, -0.5f});
    for (int tick = 0; tick <= 45; ++tick) {
        ASSERT_TRUE(scene.tick({{}, look_rotation(tick * 2.0f)}));
        ASSERT_TRUE(scene.mover.grounded);
        const Vec3 local = scene.placement.to_local(scene.mover.position);
        ASSERT_GT((Aabb{{0, 0, -0.05f}, {1.2f, 2, 0.05f}}).distance(local), 0.35);
    }
}

TEST(Actors, BlockAMoverThatIgnoresOnlyItself) {
    Scene scene{flat_floor()};
    scene.mover.owner = 5;
    scene.world.set_actor(5, {{0, 0, 1.5f}});
    scene.world.set_actor(6, {{0, 0, 0}, 0.5f, 1});
    scene.start_at({0, 0, 3});
    scene.run(heading(0, 6), 90);
    EXPECT_NEAR(scene.mover.position.z, 0.855, 0.001);
    const Contact bump = scene.mover.bump.value_or(Contact{});
    EXPECT_EQ(bump.owner, 6u);
    EXPECT_EQ(bump.triangle, no_triangle);
    scene.run(heading(10, 6), 90);
    EXPECT_LT(scene.mover.position.z, -1);
}

TEST(Actors, CannotBeClimbedOrStoodOnAndLaunchNobody) {
    for (const float height : {0.2f, 1.8f}) {
        Scene scene{flat_floor()};
        scene.world.set_actor(6, {{}, 0.4f, height});
        scene.start_at({0, 0, 2});
        EXPECT_LT(scene.run(heading(0, 6), 120).range.max.y, 0.01);
        EXPECT_LT(scene.run({heading(0, 6).velocity, true}, 120).range.max.y, 0.91);
        for (const float x : {0.0f, 0.3f}) {
            scene.start_at({x, 3, 0});
            EXPECT_LT(scene.run({}, 90).fastest, 2.01);
            EXPECT_NEAR(scene.mover.position.y, 0, 0.01);
            EXPECT_GT(glm::length(scene.mover.position), 0.74);
        }
    }
}

TEST(Actors, ACrowdStartedOnOneSpotSpreadsOutAndThenNeverOverlaps) {
    Scene scene{flat_floor()};
    std::array<Mover, 6> crowd;
    for (std::uint32_t i = 0; i < crowd.size(); ++i) crowd[i].owner = i + 1;
    for (int tick = 0; tick < 600; ++tick) {
        for (Mover& mover : crowd) {
            const Vec3 inwards = normalize_or(Vec3{0, 0, 3} - mover.position, {}) * 6.0f;
            mover = move(mover, {tick < 200 ? Vec3{0} : inwards}, {}, scene.world);
            scene.world.set_actor(mover.owner, shape_of(mover, {}));
            ASSERT_LT(mover.position.y, 0.01);
            for (const Mover& other : crowd) {
                if (tick < 200 || other.owner == mover.owner) continue;
                ASSERT_GT(glm::distance(other.position, mover.position), 0.69) << tick;
            }
        }
    }
}

}  // namespace
}  // namespace murk::test
