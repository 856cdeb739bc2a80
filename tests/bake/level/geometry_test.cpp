#include <set>

#include "bake/level/scenes.hpp"
#include "core/random.hpp"

namespace murk::test {
namespace {

using LevelGeometry = LevelTest;
using ExactPoint = std::array<float, 3>;

ExactPoint exact(Vec3 p) {
    return {p.x, p.y, p.z};
}

/// In a closed surface each edge is walked as often one way as the other, bit for bit.
std::size_t open_edges(const std::vector<Triangle>& triangles) {
    std::map<std::pair<ExactPoint, ExactPoint>, int> balance;
    for (const Triangle& t : triangles) {
        for (const auto& [from, to] :
             {std::pair{t.a, t.b}, std::pair{t.b, t.c}, std::pair{t.c, t.a}}) {
            ++balance[{exact(from), exact(to)}];
            --balance[{exact(to), exact(from)}];
        }
    }
    return std::ranges::count_if(balance, [](const auto& edge) { return edge.second > 0; });
}

std::size_t junctions(const std::vector<Triangle>& triangles) {
    std::set<ExactPoint> points;
    for (const Triangle& t : triangles) points.insert({exact(t.a), exact(t.b), exact(t.c)});
    std::size_t count = 0;
    for (const Triangle& t : triangles) {
        const Aabb near = t.bounds().grown(Vec3{0.01f});
        for (auto p = points.lower_bound(exact(near.min));
             p != points.end() && (*p)[0] < near.max.x; ++p) {
            const Vec3 point{(*p)[0], (*p)[1], (*p)[2]};
            if (!near.contains(point)) continue;
            for (const auto& [a, b] :
                 {std::pair{t.a, t.b}, std::pair{t.b, t.c}, std::pair{t.c, t.a}}) {
                const float along = glm::dot(point - a, b - a) / length_squared(b - a);
                count += point != a && point != b && along > 0 && along < 1 &&
                         glm::distance(point, a + (b - a) * along) < 2e-4f;
            }
        }
    }
    return count;
}

/// Cuts a quad at random into panels that meet in T-junctions, each a hair out of place.
void add_panels(Primitives& panels, Vec3 corner, Vec3 u, Vec3 v, int depth, Random& random) {
    if (depth == 0 || random.below(5) == 0) {
        panels.push_back(quad(corner + random.between(-1e-4f, 1e-4f), u, v, int(random.below(2))));
        return;
    }
    const float cut = float(2 + random.below(5)) / 8;
    add_panels(panels, corner + u * cut, v, -u * cut, depth - 1, random);
    add_panels(panels, corner + u, v, -u * (1 - cut), depth - 1, random);
}

TEST_F(LevelGeometry, AClosedRoomOfOddPanelsStaysWatertight) {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        Random random{seed};
        scene = {.materials = {{"Lit"}, {.name = "Unlit", .unlit = true}}};
        const Mat4 world = moved({13, -1, 14}, Vec3{1}, float(seed - 1) * 17);
        for (const SourcePrimitive& side : room({0, 0, 0}, {11, 4, 8})) {
            Primitives panels;
            const auto& p = side.positions;
            add_panels(panels, p[0], p[1] - p[0], p[3] - p[0], 3, random);
            for (const SourcePrimitive& panel : panels) add("Panel", {panel}, {}, world);
        }
        add_lamp(transform_point(world, {2, 1, 2}), 100);
        bake();
        ASSERT_GT(open_edges(solid()), 0u);
        EXPECT_GT(baked.chunks.size(), 1u);
        EXPECT_EQ(open_edges(drawn()), 0u) << seed;
        EXPECT_EQ(junctions(drawn()), 0u) << seed;
        EXPECT_NEAR(total_area(drawn()), 2 * (11 * 4 + 11 * 8 + 4 * 8), 0.05);
    }
}

TEST_F(LevelGeometry, AQuadIsSplitWhereItsSmallNeighboursMeetIt) {
    add("Large", {floor_square({4, 0, 4}, 8)});
    for (int i = 0; i < 8; ++i) add("Small", {floor_square({8.5f, 0, float(i) + 0.5f}, 1)});
    bake();
    EXPECT_EQ(junctions(solid()), 7u);
    EXPECT_EQ(junctions(drawn()), 0u);
    EXPECT_NEAR(total_area(drawn()), 72, 1e-4);
    EXPECT_EQ(solid().size(), 18u);
}

TEST_F(LevelGeometry, LongEdgesAreSplitWithoutSliversIntoSmallSortedBatches) {
    scene.materials.push_back({"Other"});
    add("Ground", {floor_square({0, 0, 0}, 40), floor_square({40, 0, 0}, 40, 1)});
    context.bake.longest_edge = 1;
    bake();
    EXPECT_NEAR(total_area(drawn()), 2 * 40 * 40, 0.01);
    for (const Triangle& t : drawn()) {
        const float longest =
            std::max({glm::distance(t.a, t.b), glm::distance(t.b, t.c), glm::distance(t.c, t.a)});
        ASSERT_LE(longest, 1.001f);
        ASSERT_GT(total_area({t}), longest * longest / 5);
    }
    for (std::size_t i = 0; i < baked.chunks.size(); ++i) {
        const Mesh& mesh = baked.chunks[i].mesh;
        EXPECT_TRUE(std::ranges::is_sorted(mesh.batches, {}, &Batch::material));
        EXPECT_LE(mesh.vertices.size(), mesh.indices.size() / 2);
        for (const Batch& batch : mesh.batches) EXPECT_LE(batch.index_count, 128u * 3);
        for (const Vertex& v : mesh.vertices)
            ASSERT_TRUE(baked.level.chunks[i].contains(v.position));
    }
}

TEST_F(LevelGeometry, MirroredObjectsFaceOutwards) {
    Primitives cube = box(Vec3{-1}, Vec3{1});
    for (SourcePrimitive& side : cube) {
        side.normals.assign(4, (side.positions[0] + side.positions[2]) / 2.0f);
    }
    for (const Vec3& scale : {Vec3{1, 1, 1}, Vec3{-1, 1, 1}, Vec3{-1, -1, 1}, Vec3{-1, -2, -1}}) {
        scene.nodes.clear();
        add("Cube", cube, {}, moved({}, scale));
        bake();
        EXPECT_EQ(solid().size(), 12u);
        EXPECT_NEAR(total_area(drawn()), total_area(solid()), 1e-3);
        for (const Triangle& t : drawn()) EXPECT_GT(glm::dot(t.cross(), t.centre()), 0);
        for (const Triangle& t : solid()) EXPECT_GT(glm::dot(t.cross(), t.centre()), 0);
        for (const Chunk& chunk : baked.chunks) {
            for (const Vertex& v : chunk.mesh.vertices)
                EXPECT_GT(glm::dot(Vec3{v.normal}, v.position), 0);
        }
        EXPECT_GT(shade_at({0, std::abs(scale.y), 0}), 200);
    }
}

TEST_F(LevelGeometry, NormalsStayAtRightAnglesToAStretchedSlope) {
    SourcePrimitive slope = quad({0, 0, 0}, {0, 0, 1}, {1, 1, 0});
    slope.normals.assign(4, glm::normalize(Vec3{-1, 1, 0}));
    slope.triangles.insert(slope.triangles.end(), {0, 1, 1});
    add("Slope", {slope}, {}, moved({}, {3, 1, 1}));
    bake();
    EXPECT_EQ(solid().size(), 2u);
    const Vec3 normal{baked.chunks.at(0).mesh.vertices.at(0).normal};
    EXPECT_NEAR(glm::dot(normal / 127.0f, Vec3{3, 1, 0}), 0, 0.03);
    EXPECT_GT(glm::dot(normal / 127.0f, glm::normalize(Vec3{-1, 3, 0})), 0.99);
}

TEST_F(LevelGeometry, AVastTriangleIsBakedCoarselyWithPreciseUvs) {
    scene.materials[0].image = share(Image{"dot", 1, 1, {{}}});
    scene.materials[0].unlit = true;
    add("Plain", {{.positions = {{-5e4f, 0, 5e4f}, {5e4f, 0, 5e4f}, {0, 0, -5e4f}},
                   .uvs = {{-5e4f, 5e4f}, {5e4f, 5e4f}, {0, -5e4f}},
                   .triangles = {0, 1, 2}}});
    bake();
    EXPECT_LT(drawn().size(), 50'000u);
    EXPECT_LE(baked.chunks.size(), 2000u);
    EXPECT_NEAR(total_area(drawn()) / 5e9, 1, 1e-5);
    for (const Chunk& chunk : baked.chunks) {
        for (const Vertex& v : chunk.mesh.vertices) {
            ASSERT_LT(std::abs(v.uv.x), 1000);
            ASSERT_NEAR(std::remainder(double{v.uv.x} - v.position.x, 1.0), 0, 0.01);
        }
    }
}

TEST_F(LevelGeometry, WhatIsTooLargeIsRefused) {
    add("Far", {floor_square({}, 1)}, {}, moved({3e38f, 0, 0}));
    EXPECT_THAT(error_from([&] { bake(); }), testing::HasSubstr("'Far': it reaches over 1000 km"));

    scene.nodes.clear();
    SourcePrimitive dense = floor_square({}, 1);
    dense.triangles.resize(300'000);
    add("Dense", {dense});
    scene.nodes.resize(21, scene.nodes[0]);
    EXPECT_THAT(error_from([&] { bake(); }), testing::HasSubstr("over 2000000 triangles"));
}

TEST_F(LevelGeometry, TooManyVerticesAreRefusedThoughFewTrianglesUseThem) {
    SourcePrimitive loose = box(Vec3{0}, Vec3{1}).front();
    loose.positions.resize(100'000);
    add("Loose", {loose});
    scene.nodes.resize(301, scene.nodes[0]);
    EXPECT_THAT(error_from([&] { bake(); }), testing::HasSubstr("over 30000000 vertices"));
}

TEST_F(LevelGeometry, CopiesLeftOnTheirOriginalAreDrawnOnce) {
    add("Crate", box(Vec3{0}, Vec3{5}));
    scene.nodes.resize(2000, scene.nodes[0]);
    bake();
    EXPECT_NEAR(total_area(drawn()), 6 * 25, 1e-3);
}

TEST_F(LevelGeometry, AnEmptySceneIsAValidLevel) {
    bake();
    EXPECT_TRUE(baked.chunks.empty());
    EXPECT_EQ(entity(automatic_spawn_name).kind, "spawn");
}

}  // namespace
}  // namespace murk::test
