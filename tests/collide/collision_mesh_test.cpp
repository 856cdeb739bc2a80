#include "collide/collision_mesh.hpp"

#include <gtest/gtest.h>

#include <set>

#include "referee/reference.hpp"

namespace murk::test {
namespace {

/// The nearest hit by brute force, counting only those at least `margin` inside a triangle.
double nearest_crossing(const std::vector<Triangle>& soup, const Ray& ray, double margin,
                        std::size_t stride) {
    const Exact end = Exact{ray.origin} + Exact{ray.direction} * double{ray.length};
    double nearest = infinity;
    for (std::size_t index = 0; index < soup.size(); index += stride) {
        const auto crossing = plane_crossing(ray.origin, end, soup[index]);
        if (crossing && crossing->margin >= margin) {
            nearest = std::min(nearest, crossing->fraction * ray.length);
        }
    }
    return nearest;
}

int depth_of(const Bvh& bvh, std::uint32_t number) {
    if (number & Bvh::leaf_bit) return 0;
    int deepest = 0;
    for (const std::uint32_t child : bvh.nodes[number].children) {
        if (child != 0) deepest = std::max(deepest, depth_of(bvh, child));
    }
    return deepest + 1;
}

TEST(CollisionMesh, RaysAgreeWithBruteForceWithAndWithoutAFilter) {
    Random random{1};
    int hits = 0;
    for (const int count : {1, 4, 5, 60, 900}) {
        const std::vector<Triangle> soup = random_soup(random, count, 5);
        const CollisionMesh mesh{soup};
        for (int i = 0; i < 6000; ++i) {
            const Ray ray{random_point(random, 6), random_direction(random), random.between(0, 15)};
            const std::size_t stride = 1 + i % 2;
            const auto accept = [&](std::uint32_t index, Vec2) { return index % stride == 0; };
            const HitFilter filter = stride > 1 ? HitFilter{accept} : HitFilter{};
            const auto hit = mesh.cast_ray(ray, filter);
            const double distance = hit ? hit->distance : infinity;
            ASSERT_LE(distance, nearest_crossing(soup, ray, 1e-3, stride) + 1e-3);
            ASSERT_GE(distance, nearest_crossing(soup, ray, -1e-3, stride) - 1e-3);
            ASSERT_EQ(mesh.blocks(ray, filter), hit.has_value());
            if (!hit) continue;
            ++hits;
            const auto& [a, b, c] = soup[hit->triangle];
            const Vec3 point = a + (b - a) * hit->weights.x + (c - a) * hit->weights.y;
            ASSERT_LT(glm::distance(point, ray.origin + ray.direction * hit->distance), 1e-3);
            ASSERT_EQ(hit->front_face, glm::dot(soup[hit->triangle].cross(), ray.direction) < 0);
            ASSERT_LE(glm::dot(hit->normal, ray.direction), 0);
            ASSERT_NEAR(glm::dot(hit->normal, b - a), 0, 1e-3);
        }
    }
    EXPECT_GT(hits, 1000);
}

TEST(CollisionMesh, NoRaySlipsThroughSharedEdgesOrCorners) {
    Random random{2};
    const Vec3 hub{3.1f, 0.7f, -2.3f};
    const auto rim = [&](int spoke) { return hub + look_direction(spoke % 12 * 30.0f, 5) * 2.0f; };
    std::vector<Triangle> fan;
    fan.reserve(12);
    for (int spoke = 0; spoke < 12; ++spoke) fan.push_back({hub, rim(spoke), rim(spoke + 1)});
    const CollisionMesh mesh{fan};
    for (int i = 0; i < 20000; ++i) {
        const Vec3 target = glm::mix(hub, rim(i), i % 5 == 0 ? 0 : random.between(0, 0.9f));
        const Vec3 origin = target + up * 5.0f + random_point(random, i % 7 == 0 ? 0 : 3);
        ASSERT_TRUE(mesh.blocks({origin, glm::normalize(target - origin)}));
    }
}

TEST(CollisionMesh, BoxQueriesAgreeWithBruteForce) {
    Random random{3};
    const std::vector<Triangle> soup = random_soup(random, 700, 6);
    const CollisionMesh mesh{soup};
    for (int i = 0; i < 300; ++i) {
        Aabb box;
        box.add(random_point(random, 6));
        box = box.grown(i == 0 ? Vec3{infinity} : glm::abs(random_point(random, 3)));
        std::multiset<std::uint32_t> found, expected;
        mesh.visit_triangles(box, [&](std::uint32_t index, const Triangle& triangle) {
            EXPECT_EQ(triangle.b, soup[index].b);
            found.insert(index);
        });
        for (std::uint32_t index = 0; index < soup.size(); ++index) {
            if (soup[index].bounds().overlaps(box)) expected.insert(index);
        }
        ASSERT_EQ(found, expected);
    }
}

TEST(CollisionMesh, SkipsBrokenTrianglesAndKeepsTheNumbersOfTheRest) {
    const Triangle good{{-1, 0, 1}, {1, 0, 1}, {0, 0, -1}};
    const CollisionMesh mesh{{{up, up, up},
                              {good.a, good.b, Vec3{std::nanf("")}},
                              {Vec3{infinity}, good.b, good.c},
                              good}};
    EXPECT_EQ(mesh.cast_ray({up * 2.0f, -up}).value_or(MeshHit{}).triangle, 3u);
    EXPECT_EQ(mesh.bounds().max, Vec3(1, 0, 1));
    EXPECT_FALSE(mesh.cast_ray({up, Vec3{0}}));
    EXPECT_FALSE(mesh.blocks({Vec3{std::nanf("")}, -up}));
    EXPECT_FALSE(CollisionMesh{{}}.cast_ray({up, -up}));
}

TEST(CollisionMesh, StaysShallowOnCopiesAndOnEverGrowingTriangles) {
    std::vector<Triangle> soup(20000, Triangle{{0, 0, 0}, {1, 0, 0}, {0, 0, 1}});
    for (int i = 0; i < 4000; ++i) {
        const float size = 1e-15f * std::pow(1.02f, static_cast<float>(i));
        soup.push_back({{size, 0, 0}, {size, size, 0}, {size, 0, size}});
    }
    EXPECT_LE(depth_of(build_bvh(soup), 0), Bvh::max_depth);
    EXPECT_TRUE(CollisionMesh{soup}.blocks({{0.2f, 1, 0.2f}, -up}));
}

}  // namespace
}  // namespace murk::test
