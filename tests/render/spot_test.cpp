// Holds a spot's light to the baker's formula, and its shadows to rays.
#include "asset/light.hpp"
#include "collide/collision_mesh.hpp"
#include "stage.hpp"

namespace murk::test {
namespace {

class Spots : public Drawing {
protected:
    /// A parallelogram of two triangles, whose front is `u` x `v`.
    void add_wall(Vec3 corner, Vec3 u, Vec3 v, Material material = {}, Rgba8 colour = {}) {
        std::vector<Vertex> corners;
        for (const Vec3& at : {corner, corner + u, corner + u + v, corner + v})
            corners.push_back(
                {at, {}, colour, paint, pack_normal(glm::normalize(glm::cross(u, v)))});
        add_polygon(corners, std::move(material));
        frame.scenery_batches = frame.moving.mesh.batches.size();
        triangles.push_back({corner, corner + u, corner + u + v});
        triangles.push_back({corner, corner + u + v, corner + v});
    }

    void add_spot(const Placement& place, float strength, float cone) {
        const float half = glm::radians(cone / 2);
        frame.spots.push_back({place, Vec3{strength}, 30, std::cos(half * 0.6f), std::cos(half)});
    }

    /// Calls `check` with the point and normal that each third pixel shows, and with its red.
    void each_point(const std::function<void(Vec3, Vec3, int)>& check) {
        const Picture picture = capture();
        const CollisionMesh mesh{triangles};
        for (int y = 2; y < 238; y += 3) {
            for (int x = 2; x < 318; x += 3) {
                const auto cast = [&](int across, int down) {
                    return mesh.cast_ray({{}, glm::normalize(at_pixel(x + across, y + down))});
                };
                const auto hit = cast(0, 0), before = cast(-2, -2), after = cast(2, 2);
                // Snapping moves outlines.
                if (!hit || !before || !after || before->triangle / 2 != hit->triangle / 2 ||
                    after->triangle / 2 != hit->triangle / 2)
                    continue;
                check(glm::normalize(at_pixel(x, y)) * hit->distance, hit->normal,
                      picture.at(x, y).r);
            }
        }
    }

    static constexpr Rgba8 paint{160, 160, 160};
    std::vector<Triangle> triangles;
};

TEST_P(Spots, ThrowARoundSoftConeOnTwoTrianglesAsBrightAsABakedLamp) {
    add_wall({-9, -9, -4}, {18, 0, 0}, {0, 18, 0});
    const Vec3 from{0.3f, -0.2f, 0};
    add_spot({from}, 6, 44);
    const Light baked{.position = from, .strength = Vec3{6}, .range = 30};
    int full = 0, fading = 0;
    each_point([&](Vec3 point, Vec3 normal, int red) {
        const Illumination falling = illuminate(baked, point);
        const float expected =
            paint.r * display_light(falling.strength * glm::dot(normal, falling.towards)).r;
        const float angle = glm::degrees(std::acos(falling.towards.z));
        if (angle > 22) {
            EXPECT_EQ(red, 0) << angle;
        } else if (angle < 13) {
            EXPECT_NEAR(red, expected, 11) << angle;
            ++full;
        } else if (angle > 17.5f && angle < 18.5f) {
            EXPECT_NEAR(red, expected / 2, 22) << angle;
            ++fading;
        }
    });
    EXPECT_GT(full, 500);
    EXPECT_GT(fading, 100);
}

TEST_P(Spots, LightJustWhatRaysFromThemReach) {
    add_wall({-9, -1.6f, 2}, {18, 0, 0}, {0, 0, -12});
    add_wall({-9, -1.6f, -10}, {18, 0, 0}, {0, 6, 0});
    // A wall with no thickness divides two rooms, and has a doorway.
    const Material both_sides{.double_sided = true};
    add_wall({-0.5f, -1.6f, -2}, {0, 0, -3}, {0, 3, 0}, both_sides);
    add_wall({-0.5f, -1.6f, -6.2f}, {0, 0, -3.8f}, {0, 3, 0}, both_sides);
    const CollisionMesh mesh{triangles};
    for (const Placement& place : {Placement{{-3, 0, -4}, look_rotation(-60, -20)},
                                   Placement{{2, 0.5f, -3}, look_rotation(45, -25)},
                                   Placement{{-0.6f, 0, -3.5f}, look_rotation(-45, -10)}}) {
        frame.spots.clear();
        add_spot(place, 200, 90);
        int lit = 0, shaded = 0, wrong = 0;
        each_point([&](Vec3 point, Vec3 normal, int red) {
            if (glm::normalize(place.to_local(point)).z > -0.8f) return;
            // Points near the edge of a shadow may go either way.
            int blocked = 0;
            const Vec3 u = glm::normalize(glm::cross(normal, Vec3{1, 2, 3})),
                       v = glm::cross(normal, u);
            for (const Vec3& aside : {u, -u, v, -v, u + v, u - v, v - u, -u - v}) {
                const Vec3 start = point + aside * 0.3f + normal * 0.001f;
                blocked += mesh.blocks({start, glm::normalize(place.position - start),
                                        glm::distance(place.position, start)});
            }
            lit += blocked == 0;
            shaded += blocked == 8;
            wrong += (blocked == 0 && red < 24) || (blocked == 8 && red > 0);
        });
        EXPECT_EQ(wrong, 0) << place.position.x << ": " << lit << " lit, " << shaded << " shaded";
        EXPECT_GT(shaded, 30);
        EXPECT_GT(lit + shaded, 200);
    }
}

TEST_P(Spots, AddToTheLightThatIsThereAndLeaveOtherPixelsAlone) {
    frame.look.dither = true;
    add_wall({-9, -9, -4}, {18, 0, 0}, {0, 18, 0}, {}, {100, 100, 100});
    const Picture before = capture();
    add_spot({}, 4, 30);
    const Picture after = capture();
    double sum = 0;
    for (int y = 116; y < 124; ++y) {
        for (int x = 156; x < 164; ++x) sum += after.at(x, y).r;
    }
    const float linear = srgb_decode(100.0f / paint.r) + 4.0f / 16;
    EXPECT_NEAR(sum / 64, paint.r * srgb_encode(linear), 9);
    for (int y = 0; y < 240; ++y) {
        for (int x = 0; x < 100; ++x) ASSERT_EQ(after.at(x, y), before.at(x, y));
    }
}

TEST_P(Spots, AreNotShadedByWhoeverHoldsThem) {
    add_wall({-9, -9, -4}, {18, 0, 0}, {0, 18, 0});
    add_spot({{0, 0, 1}}, 9, 30);
    add_wall({-1, -1, 0.8f}, {2, 0, 0}, {0, 2, 0});
    EXPECT_EQ(capture().at(160, 120).r, 0);
    frame.scenery_batches = 1;
    EXPECT_GT(capture().at(160, 120).r, 80);
}

ON_BOTH_RENDERERS(Spots);

}  // namespace
}  // namespace murk::test
