#include <algorithm>

#include "collide/ellipsoid.hpp"
#include "collide/recovery.hpp"
#include "collide/scene.hpp"
#include "core/serial.hpp"
#include "referee/reference.hpp"

namespace murk::test {
namespace {

/// Random triangles in three bodies, two of them turned; and all of them as they lie in the world.
struct ScatteredWorld {
    CollisionWorld world;
    std::array<Soup, 3> bodies;
    Soup all;

    explicit ScatteredWorld(Random& random) {
        for (std::uint32_t owner = 0; owner < bodies.size(); ++owner) {
            const Soup local = random_soup(random, 12, 3);
            std::optional<Placement> placement;
            if (owner > 0) {
                placement = {random_point(random, 2),
                             look_rotation(random.between(0, 360), random.between(0, 360))};
            }
            world.add_body(mesh_of(local), owner, placement);
            bodies[owner] = placed(local, placement.value_or(Placement{}));
            all.insert(all.end(), bodies[owner].begin(), bodies[owner].end());
        }
    }
};

Ellipsoid random_ellipsoid(Random& random) {
    return {random_point(random, 4), glm::abs(random_point(random, 0.9f)) + 0.15f};
}

/// The least scaled distance along a path, by ternary search on each triangle.
double closest_approach(const Ellipsoid& shape, Exact path, const Soup& soup) {
    double least = infinity;
    for (const Triangle& triangle : soup) {
        const auto at = [&](double t) {
            return scaled_distance(Exact{shape.centre} + path * t, shape.radii, triangle);
        };
        if (at(0.5) - glm::length(path / Exact{shape.radii}) / 2 > 1.1) continue;
        double low = 0, high = 1;
        while (high - low > 1e-6) {
            const double third = (high - low) / 3;
            at(low + third) < at(high - third) ? high -= third : low += third;
        }
        least = std::min(least, at(low));
    }
    return least;
}

TEST(Sweep, StopsAtTheFirstTouchAsBruteForceFindsIt) {
    Random random{11};
    int hits = 0, misses = 0;
    for (int scene = 0; scene < 40; ++scene) {
        const ScatteredWorld scattered{random};
        for (int i = 0; i < 100; ++i) {
            const Ellipsoid shape = random_ellipsoid(random);
            if (scaled_distance(shape.centre, shape.radii, scattered.all) < 1.001) continue;
            const Exact direction = random_direction(random);
            const double length = random.between(0, 6);
            const auto hit = sweep(shape, direction * length, scattered.world);
            const Exact path = direction * (hit ? hit->distance : length);
            ASSERT_GT(closest_approach(shape, path, scattered.all), 1 - 1.2e-4);
            ++(hit ? hits : misses);
            if (!hit) continue;

            const auto& [point, normal, owner, index] = hit->contact;
            const Triangle& triangle = scattered.bodies.at(owner).at(index);
            const Exact centre = Exact{shape.centre} + path, radii = shape.radii;
            ASSERT_NEAR(scaled_distance(centre, radii, triangle), 1, 2e-5);
            ASSERT_LT(scaled_distance(point, Exact{1}, triangle), 1e-5);
            const Exact gradient = glm::normalize((centre - Exact{point}) / (radii * radii));
            ASSERT_LT(glm::distance(gradient, Exact{normal}), 1e-3);
            ASSERT_LT(glm::dot(gradient, direction), 0);
        }
    }
    EXPECT_GT(hits, 500);
    EXPECT_GT(misses, 500);
}

TEST(Sweep, AnOverlappingShapeMayLeaveButNotGoDeeper) {
    const Scene scene{flat_floor()};
    const Ellipsoid sunk{{0, 0.3f, 0}};
    EXPECT_FALSE(sweep(sunk, {1, 1, 0}, scene.world));
    EXPECT_FALSE(sweep(sunk, {0, 0, 0}, scene.world));
    EXPECT_EQ(sweep(sunk, {1, -0.1f, 0}, scene.world).value_or(Hit{1}).distance, 0);
}

TEST(Overlap, AgreesWithBruteForceAndRecoveryEndsIt) {
    Random random{12};
    int overlaps = 0, freed = 0;
    for (int scene = 0; scene < 20; ++scene) {
        const ScatteredWorld scattered{random};
        for (int i = 0; i < 100; ++i) {
            const Ellipsoid shape = random_ellipsoid(random);
            const double distance = scaled_distance(shape.centre, shape.radii, scattered.all);
            if (std::abs(distance - 1) < 1e-4) continue;
            ASSERT_EQ(deepest_overlap(shape, scattered.world).has_value(), distance < 1);
            Probe probe{scattered.world, {}, shape.centre, shape.radii};
            const auto centre = recover(probe) ? std::optional{Vec3{probe.centre}} : std::nullopt;
            if (distance > 1) {
                ASSERT_EQ(centre, shape.centre);
                continue;
            }
            ++overlaps;
            if (!centre) continue;
            ++freed;
            ASSERT_GT(scaled_distance(*centre, shape.radii, scattered.all), 0.998);
        }
    }
    EXPECT_GT(overlaps, 200);
    EXPECT_GT(freed, overlaps * 0.95);
    const auto overlap =
        deepest_overlap({{0, 0.7f, 0}, {0.2f, 1, 0.2f}}, Scene{flat_floor()}.world);
    EXPECT_NEAR(overlap.value_or(Overlap{}).depth, 0.3, 1e-6);
}

TEST(CollisionWorld, RaysMeetTurnedBodiesWhereTheyMeetOneFixedMesh) {
    Random random{13};
    const ScatteredWorld scattered{random};
    const CollisionMesh whole{scattered.all};
    int hits = 0;
    for (int i = 0; i < 5000; ++i) {
        const Ray ray{random_point(random, 4), random_direction(random)};
        const auto hit = scattered.world.cast_ray(ray);
        const auto expected = whole.cast_ray(ray);
        ASSERT_EQ(hit.has_value(), expected.has_value());
        ASSERT_EQ(scattered.world.blocks(ray), expected.has_value());
        if (!hit || !expected) continue;
        ++hits;
        ASSERT_NEAR(hit->distance, expected->distance, 1e-3);
        ASSERT_EQ(hit->contact.owner * 12 + hit->contact.triangle, expected->triangle);
        ASSERT_LT(glm::distance(hit->contact.normal, expected->normal), 1e-3);
        ASSERT_EQ(hit->front_face, expected->front_face);
    }
    EXPECT_GT(hits, 100);
}

TEST(CollisionWorld, QueriesMeetActorsUnlessToldToIgnoreThem) {
    Scene scene{flat_floor()};
    CollisionWorld& world = scene.world;
    world.set_actor(4, {{0, 0, -3}, 0.5f, 2});
    const Ray ahead{{0.3f, 1, 0}, {0, 0, -1}}, down{{0, 5, -3}, -up};
    EXPECT_NEAR(world.cast_ray(ahead).value_or(Hit{}).distance, 2.6, 1e-5);
    EXPECT_NEAR(world.cast_ray(ahead).value_or(Hit{}).contact.normal.x, 0.6, 1e-5);
    EXPECT_EQ(world.cast_ray(down).value_or(Hit{}).distance, 3);
    EXPECT_EQ(world.cast_ray(down, {4}).value_or(Hit{}).distance, 5);
    EXPECT_FALSE(world.cast_ray(down, {4, 0}));
    EXPECT_TRUE(world.blocks(ahead));
    EXPECT_FALSE(world.blocks(ahead, {.actors = true}));
    EXPECT_FALSE(world.blocks({{0, 2.1f, 0}, {0, 0, -1}}));
    EXPECT_FALSE(world.blocks({{0, 1, -3}, {0, 0, -1}}));
    EXPECT_NEAR(sweep({up}, {0, 0, -5}, world).value_or(Hit{}).distance, 2, 1e-5);
    EXPECT_FALSE(sweep({up}, {0, 0, -5}, world, {4}));
    EXPECT_NEAR(deepest_overlap({{0, 1, -2.2f}}, world).value_or(Overlap{}).depth, 0.2, 1e-5);
    world.remove_actor(4);
    EXPECT_FALSE(world.blocks(ahead));
}

TEST(CollisionWorld, BodiesMoveAndGo) {
    CollisionWorld world;
    const BodyId first = world.add_body(mesh_of(flat_floor()), 1);
    const BodyId second = world.add_body(mesh_of(flat_floor()), 2, Placement{-up});
    const auto owner_below = [&] {
        return world.cast_ray({up * 9.0f, -up}).value_or(Hit{}).contact.owner;
    };
    EXPECT_EQ(owner_below(), 1u);
    world.place_body(second, {up});
    EXPECT_EQ(owner_below(), 2u);
    world.remove_body(second);
    world.remove_body(second);
    world.place_body(second, {up});
    EXPECT_EQ(owner_below(), 1u);
    world.remove_body(first);
    EXPECT_EQ(owner_below(), no_owner);
}

TEST(CollisionWorld, NothingDependsOnTheOrderOfBodies) {
    Random random{14};
    std::vector<Ref<CollisionMesh>> blocks(2, mesh_of(flat_floor()));
    for (int i = 0; i < 80; ++i) {  // on a grid, so that faces and edges coincide
        const Vec3 corner{random.below(9), 0, random.below(9)};
        blocks.push_back(mesh_of(box_soup(corner, corner + Vec3{1, 0.25 * (1 + i % 3), 1})));
    }
    CollisionWorld forwards, backwards;
    for (std::uint32_t i = 0; i < blocks.size(); ++i) {
        const auto last = static_cast<std::uint32_t>(blocks.size() - 1 - i);
        forwards.add_body(blocks[i], i % 7);
        backwards.add_body(blocks[last], last % 7);
    }
    Mover mover;
    MoveCommand command;
    for (int tick = 0; tick < 20000; ++tick) {
        if (tick % 200 == 0) mover = {{random.below(9), 0, random.below(9)}};
        if (tick % 20 == 0) command = {heading(45.0f * random.below(8)).velocity, tick % 3 == 0};
        const Mover other = move(mover, command, {}, backwards);
        mover = move(mover, command, {}, forwards);
        ASSERT_EQ(to_bytes(mover), to_bytes(other)) << tick;
        const Ray ray{mover.position + up, -up};
        ASSERT_EQ(to_bytes(forwards.cast_ray(ray)), to_bytes(backwards.cast_ray(ray)));
    }
}

}  // namespace
}  // namespace murk::test
