// Small levels built in code, and a mover to drive round them.
#pragma once

#include <gtest/gtest.h>

#include "collide/move.hpp"

namespace murk::test {

using Soup = std::vector<Triangle>;

/// Corners go counter-clockwise seen from the front.
void add_quad(Soup& soup, Vec3 a, Vec3 b, Vec3 c, Vec3 d);
void add_box(Soup& soup, Vec3 min, Vec3 max);
/// One face, standing on the line between two points.
void add_wall(Soup& soup, Vec3 from, Vec3 to, float height = 4);
/// A surface through the given (z, y) points, `half_width` each side of x = 0.
void add_profile(Soup& soup, const std::vector<Vec2>& points, float half_width = 60);
Soup flat_floor(float half_size = 60);
Soup box_soup(Vec3 min, Vec3 max);
Soup placed(Soup soup, const Placement& placement);
Ref<CollisionMesh> mesh_of(Soup soup);

/// Yaw 0 is along -Z.
inline MoveCommand heading(float yaw, float speed = 3) {
    return {look_direction(yaw) * speed};
}

/// What a stretch of ticks came to.
struct Journey {
    Aabb range;  // of the feet
    int airborne_ticks = 0;
    float slowest = infinity, fastest = 0;  // m/s over the ground, from positions
    float fastest_fall = 0;
    float stepped = 0;
};

struct Scene {
    CollisionWorld world;
    MoveSettings settings;
    Mover mover;

    explicit Scene(Soup level) { world.add_body(mesh_of(std::move(level)), 0); }

    /// Puts the mover there at rest, and lets it find the ground.
    void start_at(Vec3 feet, int ticks = 5);
    Journey run(MoveCommand command, int ticks);
};

}  // namespace murk::test
