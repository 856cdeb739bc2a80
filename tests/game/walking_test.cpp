#include "playground/playground.hpp"

namespace murk::test {
namespace {

class Walking : public Playground {
protected:
    Walking() { level.object("Start").property("entity", "spawn"); }
};

TEST_F(Walking, GoesWhereThePlayerFacesAtTheStatedSpeeds) {
    level.object("Floor").floor({-50, -50}, {50, 50});
    begin();
    const auto second_of = [&](const std::string& held) {
        play("20 " + held);
        const Vec3 from = feet();
        play("60 " + held);
        return feet() - from;
    };
    EXPECT_LT(glm::distance(second_of("forward"), {0, 0, -3}), 0.001);
    EXPECT_LT(glm::distance(second_of("right run"), {6, 0, 0}), 0.001);
    EXPECT_NEAR(glm::length(second_of("back left")), 3, 0.001);
    play("60 look=1.5,0");
    EXPECT_LT(glm::distance(second_of("move=0,0.5"), {-1.5, 0, 0}), 0.001);
}

TEST_F(Walking, StartsFacingTheWayTheSpawnIsTurned) {
    level.object("Floor").floor({-5, -5}, {5, 5});
    level.object("Start").at({1, 0, 2}).rotated(look_rotation(120, 40));
    begin();
    EXPECT_LT(glm::distance(feet(), {1, 0, 2}), 0.01);
    EXPECT_NEAR(game->status().yaw, 120, 0.01);
    begin({.position = Vec3{-3, 0, 0}, .yaw = -45});
    EXPECT_LT(glm::distance(feet(), {-3, 0, 0}), 0.01);
    EXPECT_EQ(game->status().yaw, -45);
}

TEST_F(Walking, FallingOutOfTheWorldLeadsBackToTheLastGround) {
    level.object("Floor").floor({-2, -6}, {2, 2});
    begin();
    float lowest = 0;
    play("140 forward\n200", [&] { lowest = std::min(lowest, feet().y); });
    EXPECT_LT(lowest, -10);
    EXPECT_TRUE(game->status().grounded);
    EXPECT_NEAR(feet().z, -6, 0.5);
}

TEST_F(Walking, NoclipPassesThroughWallsUntilItIsTurnedOff) {
    level.object("Floor").floor({-20, -20}, {20, 20});
    level.object("Wall").box({-5, 0, -2.2f}, {5, 3, -2});
    begin();
    play("60 forward");
    EXPECT_NEAR(feet().z, -1.65, 0.02);
    play("1 noclip\n30 forward\n1 noclip\n120 back");
    EXPECT_NEAR(feet().z, -2.55, 0.02);
    EXPECT_TRUE(game->status().grounded);
}

TEST_F(Walking, AWallOnAChunkBorderStopsAnySpeedNearOrFarFromTheOrigin) {
    for (const float far : {0.0f, 4992.0f}) {
        level.object("Floor").floor({far - 400, -8}, {far + 400, 8});
        level.object("Wall").quad({far, 0, -8}, {far, 0, 8}, {far, 4, 8}, {far, 4, -8});
    }
    for (const float far : {0.0f, 4992.0f}) {
        for (const float side : {-1.0f, 1.0f}) {
            begin({.position = Vec3{far + side * 300, 0, 0},
                   .yaw = side * 90,
                   .overrides = {{"player.run_speed", "100"}}});
            play("400 forward run");
            EXPECT_NEAR(feet().x, far + side * 0.35f, 0.02);
            EXPECT_TRUE(game->status().grounded);
        }
    }
}

TEST_F(Walking, ALongFallLandsOnGroundThatWasNotLoadedAtTheTop) {
    level.object("Floor").floor({-5, -5}, {5, 5});
    begin({.position = Vec3{0, 200, 0}});
    EXPECT_EQ(game->status().loaded_chunks, 0);
    play("400");
    EXPECT_NEAR(feet().y, 0, 0.01);
}

TEST_F(Walking, ChunksLoadAheadAndUnloadBehind) {
    for (int i = 0; i < 100; ++i) level.object("Road").floor({i * 16 - 8, -4}, {i * 16 + 8, 4});
    begin({.yaw = -90, .overrides = {{"player.run_speed", "30"}}});
    std::size_t most_loaded = 0;
    play("2500 forward run", [&] {
        most_loaded = std::max(most_loaded, game->status().loaded_chunks);
        const Frame& frame = picture();
        float furthest = 0;
        for (const StillMesh& still : frame.still) {
            for (const Batch& batch : still.mesh->batches)
                furthest = std::max(furthest, batch.bounds.max.x - feet().x);
        }
        ASSERT_GE(furthest, frame.look.fog_far);
        ASSERT_LT(furthest, frame.look.fog_far + 24);
    });
    EXPECT_GT(feet().x, 1200);
    EXPECT_GE(game->status().chunks, 100);
    EXPECT_LT(most_loaded, game->status().chunks / 4);
}

TEST_F(Walking, ThePictureIsInterpolatedBetweenTicks) {
    level.object("Floor").floor({-50, -50}, {50, 50});
    begin();
    play("30 forward\n1 forward look=10,0");
    const Frame& frame = picture(0.5f);
    EXPECT_NEAR(yaw_of(frame.view.forward()), 5, 0.01);
    EXPECT_NEAR(frame.view.eye.position.z, feet().z + 0.025, 0.001);
}

TEST_F(Walking, TheEyeRisesSmoothlyUpAStep) {
    level.object("Floor").floor({-9, -9}, {9, 9});
    level.object("Step").box({-2, 0, -9}, {2, 0.3f, -1});
    begin();
    play("10");
    float height = world().eye.now.position.y, largest_rise = 0;
    const float start = height;
    play("90 forward", [&] {
        largest_rise = std::max(largest_rise, world().eye.now.position.y - height);
        height = world().eye.now.position.y;
    });
    EXPECT_NEAR(height - start, 0.3, 0.01);
    EXPECT_LT(largest_rise, 0.07);
}

TEST_F(Walking, ABillboardTurnsToFaceTheEye) {
    level.object("Floor").floor({-9, -9}, {9, 9});
    level.object("Tree")
        .at({0, 0, -4})
        .property("billboard", true)
        .quad({-1, 0, 0}, {1, 0, 0}, {1, 2, 0}, {-1, 2, 0});
    begin({.position = Vec3{4, 0, -4}, .yaw = 90});
    const Mesh& mesh = picture().moving.mesh;
    ASSERT_GE(mesh.indices.size(), 6);
    const auto corner = [&](int i) { return mesh.vertices[mesh.indices[i]].position; };
    EXPECT_LT(
        glm::distance(glm::normalize(Triangle{corner(0), corner(1), corner(2)}.cross()), {1, 0, 0}),
        1e-4);
}

}  // namespace
}  // namespace murk::test
