// Where actors can walk: convex polygons, and the openings between them.
#pragma once

#include "asset/properties.hpp"
#include "core/serial.hpp"

namespace murk {

/// Metres.
struct BodySize {
    float radius = 0.35f;
    float height = 1.8f;
};

/// From an enemy's rules. `step` is the highest step that it must climb.
BodySize enemy_size(const Properties& rules, float step);

/// A way out of a polygon. Left and right are as seen by someone leaving.
struct NavLink {
    std::uint32_t to = 0;
    Vec3 left, right;
};

inline constexpr std::int32_t no_door = -1;

/// Convex from above. Its triangles follow the ground.
struct NavPolygon {
    std::vector<Triangle> triangles;
    std::vector<NavLink> links;
    std::int32_t door = no_door;  // into Navigation::doors: the one that stands here when shut
};

/// The middle of a body of this size can be anywhere on the polygons.
struct NavMesh {
    BodySize size;
    std::vector<NavPolygon> polygons;
};

struct Navigation {
    std::vector<NavMesh> meshes;     // narrowest first
    std::vector<std::string> doors;  // names of entities
};

std::string navigation_entry(std::string_view level);
void validate(const Navigation& navigation);

Aabb bounds_of(const NavPolygon& polygon);
/// Straight above or below `point` if any of the polygon is, and otherwise on its rim.
Vec3 nearest_point(const NavPolygon& polygon, Vec3 point);

/// Seen from above: positive when `other` points to the left of `direction`.
inline float leftness(Vec3 direction, Vec3 other) {
    return direction.z * other.x - direction.x * other.z;
}

}  // namespace murk
