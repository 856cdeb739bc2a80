#include "asset/navigation/nav_mesh.hpp"

namespace murk {
namespace {

void validate_walkable(Vec3 point) {
    constexpr float furthest = 1e7f;  // metres
    require(is_finite(point) && glm::length(point) < furthest, "a walkable place is out of range");
}

void validate(const NavPolygon& polygon, const NavMesh& mesh, const Navigation& navigation) {
    constexpr float widest = 128;  // metres; twice the diagonal of any tile
    require(!polygon.triangles.empty(), "a walkable polygon is empty");
    for (const Triangle& triangle : polygon.triangles) {
        for (const Vec3& corner : {triangle.a, triangle.b, triangle.c}) validate_walkable(corner);
    }
    require(glm::length(horizontal(bounds_of(polygon).size())) < widest,
            "a walkable polygon is too large");
    require(polygon.door >= no_door && polygon.door < std::ssize(navigation.doors),
            "a walkable polygon names a missing door");
    for (const NavLink& link : polygon.links) {
        require(link.to < mesh.polygons.size(), "a path leads to a missing polygon");
        validate_walkable(link.left);
        validate_walkable(link.right);
    }
}

Vec3 nearest_from_above(Vec3 from, Vec3 to, Vec3 point) {
    const Vec3 along = horizontal(to - from);
    const float share = glm::dot(point - from, along) / std::max(length_squared(along), 1e-12f);
    return glm::mix(from, to, std::clamp(share, 0.0f, 1.0f));
}

}  // namespace

BodySize enemy_size(const Properties& rules, float step) {
    const float scale = get_number(rules, "scale", 1);
    // A body can roll up a step only if its widest part is above it.
    const float lowest = std::min(2 * step + 0.15f, BodySize{}.height);
    return {std::clamp(get_number(rules, "radius", BodySize{}.radius) * scale, 0.1f, 5.0f),
            std::clamp(get_number(rules, "height", BodySize{}.height) * scale, lowest, 20.0f)};
}

std::string navigation_entry(std::string_view level) {
    return std::string{"navigation/"}.append(level);
}

void validate(const Navigation& navigation) {
    for (const NavMesh& mesh : navigation.meshes) {
        for (const NavPolygon& polygon : mesh.polygons) validate(polygon, mesh, navigation);
    }
}

Aabb bounds_of(const NavPolygon& polygon) {
    Aabb bounds;
    for (const Triangle& triangle : polygon.triangles) bounds.add(triangle.bounds());
    return bounds;
}

Vec3 nearest_point(const NavPolygon& polygon, Vec3 point) {
    for (const auto& [a, b, c] : polygon.triangles) {
        const float area = leftness(b - a, c - a);
        if (std::abs(area) < 1e-8f) continue;
        const float of_b = leftness(point - a, c - a) / area;
        const float of_c = leftness(b - a, point - a) / area;
        if (of_b >= 0 && of_c >= 0 && of_b + of_c <= 1)
            return {point.x, a.y + (b.y - a.y) * of_b + (c.y - a.y) * of_c, point.z};
    }
    Vec3 nearest;
    float least = infinity;
    for (const auto& [a, b, c] : polygon.triangles) {
        for (const Vec3& on_edge :
             {nearest_from_above(a, b, point), nearest_from_above(b, c, point),
              nearest_from_above(c, a, point)}) {
            const float away = length_squared(horizontal(on_edge - point));
            if (away >= least) continue;
            least = away;
            nearest = on_edge;
        }
    }
    return nearest;
}

}  // namespace murk
