#include "asset/level.hpp"
#include "core/random.hpp"
#include "posed.hpp"
#include "support/md2_builder.hpp"

namespace murk::test {
namespace {

struct DrawingModels : testing::Test {
    GltfBuilder gltf;
    GltfObject& shape = gltf.object("A").triangle({1, 0, 0}, {0, 1, 0}, {0, 0, 0});

    Vec3 corner_at(double seconds) {
        const Model model = model_from(gltf);
        return drawn_at(model, &model.clips.at(0), seconds).vertices.at(0).position;
    }
};

TEST_F(DrawingModels, StepKeysHoldUntilTheNext) {
    gltf.clip("c", {{"A", "scale", {0, 1, 2}, {1, 1, 1, 2, 2, 2, 3, 3, 3}, "STEP"}});
    EXPECT_THAT(corner_at(0.99), IsAt(Vec3{1, 0, 0}));
    EXPECT_THAT(corner_at(1), IsAt(Vec3{2, 0, 0}));
}

TEST_F(DrawingModels, CubicKeysFollowTheirTangents) {
    // x = t^3, whose slope at t = 2 is 12.
    gltf.clip("c", {{"A",
                     "translation",
                     {0, 2},
                     {9, 9, 9, 0, 0, 0, 0, 0, 0, 12, 0, 0, 8, 0, 0, 9, 9, 9},
                     "CUBICSPLINE"}});
    EXPECT_THAT(corner_at(1.5), IsAt(Vec3{1 + 3.375f, 0, 0}));
    const Model faster = model_from(gltf, "clips.c.fps = 48");
    EXPECT_THAT(drawn_at(faster, &faster.clips[0], 0.75).vertices[0].position,
                IsAt(Vec3{1 + 3.375f, 0, 0}));
}

TEST_F(DrawingModels, RotationsTurnEvenlyTheShortWay) {
    const float sine = std::sqrt(0.75f);
    gltf.clip("c", {{"A", "rotation", {0, 1}, {0, 0, 0, 1, 0, 0, -sine, -0.5f}}});  // 120 degrees
    EXPECT_THAT(corner_at(0.25), IsAt(Vec3{sine, 0.5f, 0}));
}

TEST_F(DrawingModels, MorphWeightsStartAtTheirDefaults) {
    shape.shape_key({0, 4, 0}, 0.25f).shape_key({0, 0, 2});
    gltf.clip("c", {{"A", "weights", {0, 1}, {0, 0, 1, 1}}});
    const Model model = model_from(gltf);
    EXPECT_THAT(drawn_at(model, nullptr, 0).vertices[0].position, IsAt(Vec3{1, 1, 0}));
    EXPECT_THAT(model.bounds.max, IsAt(Vec3{1, 2, 0}));
    EXPECT_THAT(corner_at(0.5), IsAt(Vec3{1, 2, 1}));
}

TEST_F(DrawingModels, MirroredAndSquashedNodesFaceAndLightOutwards) {
    GltfBuilder boxes;
    boxes.object("A").rotated(look_rotation(30, 20)).box(Vec3{-1}, Vec3{1});
    boxes.object("B").copy_of("A").scaled({-1, 3, 1}).parent("A");
    boxes.object("C").copy_of("A").scaled({1, 1, -1}).parent("B").rotated(look_rotation(0, 40));
    const Model model = model_from(boxes);
    Pose pose;
    pose_clip(pose, model, nullptr, 0, false);
    MovingMesh moving;
    for (const float x : {1.0f, -2.0f}) {
        draw_model(moving, model, pose, NodeTransform{.scale = {x, 1, 1}}.matrix(), {});
    }
    const Mesh& mesh = moving.mesh;
    ASSERT_EQ(mesh.indices.size(), 2u * 3 * 36);
    EXPECT_EQ(mesh.batches.size(), 2u);
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](std::size_t n) { return mesh.vertices[mesh.indices[i + n]]; };
        const Triangle face{corner(0).position, corner(1).position, corner(2).position};
        EXPECT_GT(glm::dot(face.cross(), face.centre()), 0);
        EXPECT_GT(glm::dot(glm::normalize(face.cross()), Vec3{corner(0).normal} / 127.0f), 0.98f);
    }
}

TEST_F(DrawingModels, LightMultipliesPaintUnlessItIsUnlit) {
    GltfBuilder cards;
    cards.material("Lit").texture(1, 1, {{255, 255, 255}});
    cards.material("Unlit").unlit();
    cards.material("Glowing").emission(Vec3{0.216f});
    for (const char* name : {"Lit", "Unlit", "Glowing"})
        cards.object(name).material(name).floor({}, {1, 1});
    const Model model = model_from(cards);
    Pose pose;
    pose_clip(pose, model, nullptr, 0, false);
    MovingMesh moving;
    draw_model(moving, model, pose, Mat4{1},
               {Vec3{0.25f}, {{{{std::sqrt(0.75f), 0.5f, 0}, {1, 0, 0}}}}});
    const std::vector<Vertex>& vertices = moving.mesh.vertices;
    EXPECT_EQ(vertices.at(0).colour, (Rgba8{96, 32, 32}));
    EXPECT_EQ(vertices.at(0).paint, (Rgba8{128, 128, 128}));
    EXPECT_EQ(vertices.at(4).colour, (Rgba8{255, 255, 255}));
    EXPECT_EQ(vertices.at(4).paint, (Rgba8{0, 0, 0}));
    EXPECT_NEAR(vertices.at(8).colour.g, 255 * srgb_encode(0.216f + srgb_decode(0.25f)), 3);
}

TEST_F(DrawingModels, APropOnABoneKeepsItsOwnSize) {
    gltf.object("Hand").parent("A").at({0, 0, 100}).rotated(look_rotation(90));
    const Model model = model_from(gltf, "scale = 0.01");
    Pose pose;
    pose_clip(pose, model, nullptr, 0, false);
    const Placement hand = bone_placement(model, pose, "hand", Placement{{5, 0, 0}}.matrix());
    EXPECT_THAT(hand.to_world({0, 0, -1}), IsAt(Vec3{4, 0, 1}));
}

TEST_F(DrawingModels, KeyFramesBlendAndLoopBackToTheFirst) {
    const ScratchFolder scratch;
    scratch.write("m.toml", "scale = 1");
    Problems problems;
    const Path file = scratch.write("m.md2", md2_bytes({"stand1", "run1", "run2", "run3"}));
    const Model model = bake_model_file(file, {}, problems).model;
    const auto height = [&](double seconds, bool loop) {
        return drawn_at(model, &model.clips.at(1), seconds, loop).vertices.at(0).position.y;
    };
    EXPECT_NEAR(height(0, true), 1, 1e-4);
    EXPECT_NEAR(height(0.15, true), 2.5, 1e-4);
    EXPECT_NEAR(height(0.275, true), 1.5, 1e-4);
    EXPECT_NEAR(height(0.3, true), 1, 1e-4);
    EXPECT_NEAR(height(0.275, false), 3, 1e-4);
}

TEST(ActorLighting, FacingALightIsAsBrightAsAWall) {
    Random random{8};
    const auto anywhere = [&](float low, float high) {
        return Vec3{random.between(low, high), random.between(low, high),
                    random.between(low, high)};
    };
    for (int scene = 0; scene < 200; ++scene) {
        Level level{.ambient = anywhere(0.01f, 0.1f)};
        for (int i = 0; i <= scene % 6; ++i) {
            level.lights.push_back(
                {.position = anywhere(-4, 4), .strength = anywhere(1, 4), .range = 20});
        }
        const ActorLight light = light_actor(level, reach_of(level.lights), {});
        const Vec3 normal = light.beams[0].towards;
        Vec3 linear = level.ambient;
        for (const Light& lamp : level.lights) {
            const Illumination falling = illuminate(lamp, {});
            linear += falling.strength * std::max(glm::dot(normal, falling.towards), 0.0f);
        }
        ASSERT_LT(glm::distance(light.on(normal), display_light(linear)), 0.05f) << scene;
    }
}

TEST(ActorLighting, AmbientRaisesDimBouncedLightAndKeepsItsDirection) {
    const Level level{.ambient = Vec3{0.3f}};
    const auto lit_by = [&](float above, float beside, float below) {
        const Irradiance bounce{Vec3{beside}, Vec3{beside}, Vec3{above},
                                Vec3{below},  Vec3{beside}, Vec3{beside}};
        const ActorLight light = light_actor(level, reach_of(level.lights), {}, {}, {}, &bounce);
        return Vec3{srgb_decode(light.on(up)).r, srgb_decode(light.on({1, 0, 0})).r,
                    srgb_decode(light.on(-up)).r};
    };
    const Vec3 raised = lit_by(0.05f, 0.03f, 0.01f);
    EXPECT_NEAR((raised.x + 4 * raised.y + raised.z) / 6, 0.3f, 0.01f);
    EXPECT_GT(raised.x, 2 * raised.z);
    EXPECT_LT(glm::distance(lit_by(0, 0, 0), Vec3{0.3f}), 0.001f);
    EXPECT_LT(glm::distance(lit_by(0.6f, 0.4f, 0.2f), Vec3{0.6f, 0.4f, 0.2f}), 0.02f);
}

TEST(ActorLighting, ShadowedAndMovingLightsAreLeftOut) {
    Level level{.ambient = Vec3{0.1f}};
    level.lights = {{.position = {0, 1, 0}, .strength = Vec3{0.5f}, .range = 9},
                    {.position = {1, 0, 0}, .strength = Vec3{0.5f}, .range = 9, .baked = false},
                    {.position = {0, 0, 1}, .strength = Vec3{0.5f}, .range = 9, .shadows = false}};
    const ActorLight light =
        light_actor(level, reach_of(level.lights), {}, [](const Illumination&) { return false; });
    EXPECT_THAT(light.on(up), IsAt(display_light(level.ambient)));
    EXPECT_THAT(light.on({1, 0, 0}), IsAt(display_light(level.ambient)));
    EXPECT_NEAR(light.on({0, 0, 1}).r, srgb_encode(0.6f), 1e-3);
}

}  // namespace
}  // namespace murk::test
