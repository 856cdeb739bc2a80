#include "asset/navigation/nav_mesh.hpp"
#include "bake/level/scenes.hpp"
#include "bake/navigation/bake_navigation.hpp"
#include "core/random.hpp"
#include "core/text.hpp"

namespace murk::test {
namespace {

/// Whether the mesh that spreads from an enemy reaches the far side of a wall with one doorway.
bool passes_doorway(float radius, float width, float thickness, const Placement& place) {
    const float side = 6 * radius + 1;
    Chunk chunk;
    const auto add_box = [&](Vec3 min, Vec3 max) {
        for (const SourcePrimitive& part : box(min, max)) {
            const auto corner = [&](std::size_t i) {
                return place.to_world(part.positions[part.triangles[i]]);
            };
            for (std::size_t i = 0; i < part.triangles.size(); i += 3)
                chunk.solid.triangles.push_back({corner(i), corner(i + 1), corner(i + 2)});
        }
    };
    add_box({-side, -0.2f, -side}, {side, 0, side});
    add_box({-side, 0, -thickness / 2}, {-width / 2, 3, thickness / 2});
    add_box({width / 2, 0, -thickness / 2}, {side, 3, thickness / 2});
    add_box({-width / 2, 2.2f, -thickness / 2}, {width / 2, 3, thickness / 2});

    Level level{.name = "a", .chunks = {Aabb{}}};
    level.entities.push_back({.kind = "enemy",
                              .placement = {place.to_world({0, 0, side - 2 * radius})},
                              .parameters = {{"radius", double{radius}}}});
    Problems problems;
    const PackEntries baked =
        bake_navigation(level, {{chunk_entry("a", 0), to_bytes(chunk)}}, {}, {}, {}, problems);
    const Vec3 beyond = place.to_world({0, 0, 2 * radius - side});
    return std::ranges::any_of(
        from_bytes<Navigation>(baked.at(navigation_entry("a"))).meshes.at(0).polygons,
        [&](const NavPolygon& polygon) {
            return glm::distance(nearest_point(polygon, beyond), beyond) < 0.2f;
        });
}

/// For a longer run, set MURK_DOORWAYS to the number to try.
TEST(Doorways, ThreeRadiiWideArePassedAtAnyPlaceAndAngleAndUnderTwoNever) {
    const char* asked = std::getenv("MURK_DOORWAYS");
    for (int seed = 0; seed < parse_number(asked != nullptr ? asked : "").value_or(24); ++seed) {
        Random random{static_cast<std::uint64_t>(seed)};
        const float radius = seed % 2 == 0 ? 0.35f : random.between(0.1f, 1.3f);
        const float thickness = random.between(0.02f, 1.2f);
        // The origin is a corner of four tiles.
        const Vec3 at =
            seed % 3 == 0 ? Vec3{0} : Vec3{random.between(-1, 1), 0, random.between(-1, 1)};
        const auto eighths = seed / 4;
        const float yaw =
            seed % 4 < 2 ? 45.0f * static_cast<float>(eighths) : random.between(0, 180);
        const Placement place{at, look_rotation(yaw)};
        EXPECT_TRUE(passes_doorway(radius, 3.02f * radius, thickness, place))
            << seed << ' ' << radius << ' ' << yaw << ' ' << thickness;
        EXPECT_FALSE(passes_doorway(radius, 1.8f * radius, thickness, place))
            << seed << ' ' << radius << ' ' << yaw << ' ' << thickness;
    }
}

}  // namespace
}  // namespace murk::test
