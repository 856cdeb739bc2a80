#include "bake/level/scenes.hpp"
#include "core/random.hpp"

namespace murk::test {
namespace {

using testing::HasSubstr;

float shown(float linear) {
    return 255 * (1.055f * std::pow(linear, 1 / 2.4f) - 0.055f);
}

struct LevelLight : LevelTest {
    LevelLight() { context.bake.ambient = {0, 0, 0}; }

    /// Makes white that faces it half as bright as white can be.
    void add_sun(Vec3 direction = -up) {
        add_light({.kind = LightKind::Sun, .intensity = 683 * pi / 2}, {}, direction);
    }
};

TEST_F(LevelLight, PaintWithNoLightsStaysAsPainted) {
    Primitives walls = room({0, 0, 0}, {6, 3, 6});
    for (SourcePrimitive& wall : walls) wall.colours.assign(4, {0.216f, 1, 0, 1});
    add("Room", walls);
    bake();
    ASSERT_FALSE(drawn().empty());
    for (const Chunk& chunk : baked.chunks) {
        for (const Vertex& v : chunk.mesh.vertices) {
            ASSERT_EQ(v.colour, (Rgba8{128, 255, 0}));
            ASSERT_EQ(v.paint, v.colour);
        }
    }
    EXPECT_EQ(baked.level.ambient, Vec3{1});
}

TEST_F(LevelLight, TheDefaultLightTellsEverySideOfAClosedRoomApart) {
    add("Room", room({-4, 0, -4}, {4, 8, 4}));
    bake();
    std::vector<float> shades;
    for (int side = 0; side < 6; ++side) {
        const Vec3 normal = Mat3{1}[side / 2] * (side % 2 ? 1.0f : -1.0f);
        shades.push_back(shade_at(up * 4.0f - normal * 4.0f, normal));
    }
    std::ranges::sort(shades);
    EXPECT_GT(shades.front(), 70);
    for (int i = 1; i < 6; ++i) EXPECT_GT(shades[i] - shades[i - 1], 5) << i;
    EXPECT_FALSE(baked.level.lights.empty());
}

TEST_F(LevelLight, ALampMatchesBlendersFormulaInEitherUnit) {
    add("Floor", {floor_square({}, 30)});
    add_light({.intensity = 10'870}, {1, 3, 2});
    for (const char* version : {"3.4.50", "3.3.27"}) {
        scene.generator = std::string{"Khronos glTF Blender I/O v"} + version;
        bake();
        for (const float aside : {0.0f, 2.0f, 5.0f}) {
            const float d = std::hypot(3.0f, aside);
            EXPECT_NEAR(shade_at({1 + aside, 0, 2}), shown(200 / (4 * pi * pi * d * d) * 3 / d),
                        11);
        }
        EXPECT_EQ(messages(), "");
        scene.lights[0].intensity = 200;
    }
}

TEST_F(LevelLight, UnlikelyStrengthsAreReportedAndNeverWhiteOut) {
    scene.materials[0].base_colour = Vec4{0.5f};
    add("Floor", {floor_square({}, 10)});
    add_light({.intensity = 200 / (4 * pi)}, {0, 3, 0});
    bake();
    EXPECT_THAT(messages(), HasSubstr("Lighting Mode at Standard"));
    scene.lights[0] = {.kind = LightKind::Sun, .intensity = 100'000};
    bake();
    EXPECT_THAT(messages(), HasSubstr("white out"));
    EXPECT_NEAR(shade_at({}), shown(0.5f), 2);
}

TEST_F(LevelLight, ASunLightsFlatGroundEvenlyAndAddsNoTriangles) {
    for (int i = 0; i < 4; ++i) add("Tile", {floor_square({5000 + i * 2, 0, 0}, 2)});
    add_sun({0.8f, -0.6f, 0});
    bake();
    EXPECT_EQ(drawn().size(), 8u);
    for (const Chunk& chunk : baked.chunks) {
        for (const Vertex& v : chunk.mesh.vertices) EXPECT_NEAR(v.colour.r, shown(0.3f), 1);
    }
}

TEST_F(LevelLight, ASmallPoolIsFoundInsideALargeFace) {
    context.bake.longest_edge = 1000;
    add("Floor", {floor_square({}, 100)});
    add_light({.kind = LightKind::Spot,
               .intensity = 683 * pi * 8,
               .inner_cone = 0.25f,
               .outer_cone = 0.3f},
              {17, 4, 9});
    bake();
    EXPECT_NEAR(shade_at({17, 0, 9}), shown(0.5f), 12);
    EXPECT_LT(shade_at({19.5f, 0, 9}), 5);
    EXPECT_LT(drawn().size(), 600u);
}

TEST_F(LevelLight, OnlyWhatIsSeenAndOpaqueCastsAShadow) {
    add("Floor", {floor_square({}, 12)});
    add_sun();
    const int roof = add("Roof", {floor_square({0, 3, 0}, 4)});
    bake();
    EXPECT_LT(shade_at({1, 0, 1}), 2);
    EXPECT_NEAR(shade_at({3.5f, 0, 0}), shown(0.5f), 2);
    for (const Properties& markup :
         std::vector<Properties>{{{"shadow", 0.0}}, {{"visible", "no"}}, {{"blend", "add"}}}) {
        scene.nodes[roof].properties = markup;
        bake();
        EXPECT_NEAR(shade_at({1, 0, 1}), shown(0.5f), 2) << markup.begin()->first;
    }
}

TEST_F(LevelLight, LightsMayShineThroughOrBeLeftToTheGame) {
    add("Floors", {floor_square({}, 4), floor_square({0, 2, 0}, 8)});
    add_sun();
    scene.lights[0].properties = {{"shadow", false}, {"flicker", 0.25}};
    bake();
    EXPECT_NEAR(shade_at({}), shown(0.5f), 1);
    EXPECT_EQ(baked.level.lights.at(0).flicker, 0.25f);
    scene.lights[0].properties = {{"dynamic", true}};
    bake();
    EXPECT_EQ(shade_at({0, 2, 0}), 0);
    EXPECT_FALSE(baked.level.lights.at(0).baked);
}

TEST_F(LevelLight, WarnsOfLampsAndSceneryThatComeAndGoUnseenByAnyGivenPlate) {
    add("Floor", {floor_square({}, 4)});
    add("Crate", box({}, Vec3{1}), {{"when", "delivered"}});
    add("Barrier", box({}, Vec3{1}), {{"when", "shut"}, {"visible", false}});
    const int lamp = add_lamp({0, 2, 0}, 100), view = add("View", {});
    scene.nodes[lamp].name = "Bulb";
    scene.nodes[lamp].properties = {{"unless", "dark"}};
    scene.nodes[view].camera = 0;
    scene.cameras.push_back({.plate = {share(Image{"plate", 4, 3, std::vector<Rgba8>(12)})}});
    scene.fixed_cameras = true;
    bake();
    using testing::HasSubstr;
    EXPECT_THAT(messages(), testing::AllOf(HasSubstr("'Crate': no plate changes with 'delivered'"),
                                           HasSubstr("'Bulb': no plate changes with 'dark'"),
                                           Not(HasSubstr("Barrier"))));
}

TEST_F(LevelLight, ACutOutCastsItsShapeAndIsLitFromBehind) {
    scene.materials.push_back({.image = share(Image{"leaf", 2, 1, {{255, 255, 255}, {0, 0, 0, 0}}}),
                               .alpha_mode = AlphaMode::Mask,
                               .double_sided = true});
    add("Floor", {floor_square({}, 12)});
    add("Leaf", {quad({-4, 3, -4}, {8, 0, 0}, {0, 0, 8}, 1)});
    add_sun();
    bake();
    EXPECT_LT(shade_at({-2, 0, 0}), 2);
    EXPECT_NEAR(shade_at({2, 0, 0}), shown(0.5f), 2);
    EXPECT_GT(shade_at({-2, 3, 0}, -up), shown(0.4f) / 2);
}

TEST_F(LevelLight, BuriedVerticesLeaveNoSmears) {
    context.bake.occlusion = 0;
    add("Ground", {floor_square({}, 20)});
    add("House", box({-3.3f, -1, -3.1f}, {2.9f, 2, 3.2f}));
    add_sun({0, -0.6f, -0.8f});
    bake();
    for (const float x : {-2.5f, -1.0f, 0.3f, 2.0f}) {
        EXPECT_NEAR(shade_at({x, 0.02f, 3.2f}, {0, 0, 1}), shown(0.4f), 2) << x;
        EXPECT_NEAR(shade_at({x, 0, 3.22f}), shown(0.3f), 2) << x;
    }
}

TEST_F(LevelLight, ARibThatStopsShortOfAFaceDoesNotBlackenIt) {
    context.bake.occlusion = 0;
    context.bake.shortest_edge = context.bake.longest_edge = 10;
    add("Vault", {floor_square({-2, 0, 0}, 4), floor_square({2, 0, 0}, 4)});
    constexpr float gap = 0.02f;
    add("Rib", {quad({-0.2f, gap, -3}, {0, 0, 6}, {0, 0.3f, 0}),
                quad({-0.2f, gap + 0.3f, -3}, {0, 0, 6}, {0.4f, 0, 0}),
                quad({0.2f, gap, -3}, {0, 0.3f, 0}, {0, 0, 6})});
    add_sun({0, -0.8f, -0.6f});
    bake();
    for (const float x : {-0.5f, 0.5f}) EXPECT_NEAR(shade_at({x, 0, 0.3f}), shown(0.4f), 25) << x;
}

TEST_F(LevelLight, ARugDoesNotBlackenTheFloorAroundIt) {
    add("Floor", {floor_square({}, 10), floor_square({0, 0.02f, 0}, 3)});
    add_sun();
    bake();
    EXPECT_NEAR(shade_at({1.55f, 0, 0}), shown(0.5f), 1);
}

TEST_F(LevelLight, NoLightSeepsUnderAWall) {
    scene.materials.push_back({.name = "Sheet", .double_sided = true});
    add("Room", room({-6, 0, -4}, {6, 3, 4}));
    add_lamp({-2, 1.5f, 0}, 150);
    const int wall = add("Wall", box({0.2f, -1, -5}, {0.3f, 4, 5}));
    for (int thin = 0; thin < 2; ++thin) {
        bake();
        for (const float z : {-3.0f, -1.3f, 0.0f, 0.6f, 2.0f}) {
            EXPECT_LT(shade_at({0.34f, 0, z}), 4) << thin << " " << z;
            EXPECT_LT(shade_at({0.3f, 1, z}, {1, 0, 0}), 4) << thin << " " << z;
            EXPECT_GT(shade_at({0.15f, 0, z}), 50) << thin << " " << z;
        }
        EXPECT_GT(shade_at({thin ? 0.3f : 0.2f, 1.5f, 0}, {-1, 0, 0}), 200);
        scene.meshes[scene.nodes[wall].mesh].primitives = {
            quad({0.3f, 0, -4}, {0, 3, 0}, {0, 0, 8}, 1)};
    }
}

TEST_F(LevelLight, DoubleSidedBoxesAndGroundAreNotGivenBacks) {
    scene.materials[0].double_sided = true;
    add("Ground", {floor_square({}, 10)});
    add("Crate", box({0, -0.2f, 0}, {1, 1, 1}));
    add_lamp({-2, 2, 0}, 100);
    bake();
    EXPECT_NEAR(total_area(drawn()), total_area(solid()), 1e-3);
    EXPECT_NEAR(total_area(drawn()), 10 * 10 + 2 + 4 * 1.2, 1e-3);
}

TEST_F(LevelLight, CornersAreDarkerAndCoplanarObjectsShowNoSeam) {
    context.bake.ambient = {200, 200, 200};
    scene.materials.push_back({"Other"});
    add("Left", {floor_square({-3, 0, 0}, 6)});
    add("Right", {floor_square({3, 0, 0}, 6, 1)});
    add("Wall", {quad({-6, 0, -3}, {12, 0, 0}, {0, 3, 0})});
    add_lamp({1, 1, 2}, 6);
    bake();
    EXPECT_NEAR(shade_at({-4, 0, 1}), 200, 2);
    EXPECT_LT(shade_at({-4, 0, -2.99f}), 170);
    for (int z = -14; z < 15; ++z) {
        EXPECT_NEAR(shade_at({-0.001f, 0, float(z) / 5}), shade_at({0.001f, 0, float(z) / 5}), 0.5);
    }
}

TEST_F(LevelLight, ACrowdOfLampsAddsUpAndCastsShadows) {
    add("Floors", {floor_square({}, 2), floor_square({0, -1, 0}, 0.5f)});
    for (int i = 0; i < 100; ++i) add_light({.intensity = 683 * pi * 0.1f}, {0, 1, 0});
    scene.materials[0].base_colour = Vec4{0.216f};
    bake();
    EXPECT_NEAR(shade_at({}), 128 * display_light(Vec3{10}).r, 3);
    EXPECT_EQ(shade_at({0, -1, 0}), 0);
}

TEST_F(LevelLight, ATangleOfFacesIsLitWithoutShadows) {
    Random random{1};
    SourcePrimitive tangle;
    for (std::uint32_t i = 0; i < 6000; ++i) {
        tangle.positions.push_back({random.unit(), random.unit(), random.unit()});
        tangle.triangles.push_back(i);
    }
    add("Tangle", {tangle, floor_square({0.5f, -1, 0.5f}, 0.5f)});
    add_sun();
    bake();
    EXPECT_THAT(messages(), HasSubstr("without shadows"));
    EXPECT_NEAR(shade_at({0.5f, -1, 0.5f}), shown(0.5f), 1);
}

TEST_F(LevelLight, UnlitMaterialsIgnoreEveryLight) {
    scene.materials[0] = {.base_colour = Vec4{0.216f}, .unlit = true};
    add("Floor", {floor_square({}, 2)});
    add_lamp({0, 1, 0}, 100);
    bake();
    EXPECT_NEAR(shade_at({}), 128, 0.01);
    for (const Vertex& v : baked.chunks.at(0).mesh.vertices) EXPECT_EQ(v.paint, Rgba8{});
}

TEST_F(LevelLight, TheSameSceneGivesTheSameBytes) {
    add("Room", room({-9, 0, -9}, {9, 4, 9}));
    for (int i = -2; i <= 2; ++i) {
        add("Pillar", box({0, -1, 0}, {1, 3, 1}), {}, moved({i * 3, 0, i}, Vec3{1}, float(i) * 20));
        add_lamp({i * 3, 2, 4}, 80);
    }
    bake();
    const Bytes first = to_bytes(baked);
    bake();
    EXPECT_GT(drawn().size(), 1000u);
    EXPECT_TRUE(to_bytes(baked) == first);
}

TEST_F(LevelLight, OnePaintedMeshLeavesTheDefaultLightToTheRest) {
    add("Room", room({-8, 0, -8}, {8, 4, 8}));
    bake();
    const float wall = shade_at({-8, 2, 0}, {1, 0, 0});
    Primitives crate = box({4, 0, 4}, {5, 1, 5});
    for (SourcePrimitive& side : crate) side.colours.assign(4, {0.216f, 1, 0, 1});
    add("Crate", crate);
    bake();
    EXPECT_LT(wall, 220);
    EXPECT_NEAR(shade_at({-8, 2, 0}, {1, 0, 0}), wall, 1);
    EXPECT_NEAR(shade_at({4.3f, 1, 4.5f}), 128, 0.01);
    EXPECT_NEAR(shade_at({4, 0.2f, 4.5f}, {-1, 0, 0}), 128, 0.01);
}

TEST_F(LevelLight, SceneryBehindPlatesIsStillSplit) {
    add("Floor", {floor_square({}, 30)});
    scene.nodes[add("Eye", {})].camera = 0;
    scene.cameras.push_back({.name = "Eye"});
    scene.cameras[0].plate.picture = share(Image{"plate", 4, 3, std::vector<Rgba8>(12)});
    scene.fixed_cameras = true;
    bake();
    ASSERT_TRUE(baked.level.cameras.at(0).plate);
    EXPECT_NEAR(total_area(drawn()), 30 * 30, 0.01);
    for (const Triangle& t : drawn()) {
        ASSERT_LE(
            std::max({glm::distance(t.a, t.b), glm::distance(t.b, t.c), glm::distance(t.c, t.a)}),
            context.bake.longest_edge * 1.001f);
    }
}

}  // namespace
}  // namespace murk::test
