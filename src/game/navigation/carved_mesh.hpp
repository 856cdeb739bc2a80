// A navigation mesh with the ground under obstacles cut out, wherever those are now.
#pragma once

#include <map>
#include <span>
#include <unordered_map>

#include "asset/navigation/nav_mesh.hpp"

namespace murk {

struct Obstacle {
    Placement placement;
    Aabb box;          // relative to the placement
    float radius = 0;  // metres by which the box is widened and rounded

    bool operator==(const Obstacle&) const = default;
};

struct UprightPlane {
    Vec3 outwards;
    float offset = 0;

    [[nodiscard]] float distance(Vec3 point) const { return glm::dot(outwards, point) - offset; }
};

struct NavSpot {
    std::uint32_t polygon = 0;
    Vec3 point;
};

class CarvedMesh {
public:
    struct Polygon : NavPolygon {
        Aabb bounds;
        std::uint32_t island = 0;  // shared by polygons that are joined when nothing is in the way
        bool covered = false;      // by an obstacle
    };

    explicit CarvedMesh(NavMesh mesh);

    /// Carves these obstacles, and returns false if nothing changed. The result depends on this
    /// list alone. It is cut again from the first difference, so put moving obstacles last.
    bool set_obstacles(std::span<const Obstacle> obstacles);

    [[nodiscard]] BodySize size() const { return size_; }
    [[nodiscard]] const std::vector<Polygon>& polygons() const { return polygons_; }

    /// Finds the nearest point within `box` on an uncovered polygon that `accepts` takes.
    template <class Accepts>
    [[nodiscard]] std::optional<NavSpot> nearest(Vec3 point, const Aabb& box,
                                                 const Accepts& accepts) const;

private:
    /// What one obstacle changed, so that it can be undone.
    struct Cut {
        Obstacle obstacle;
        std::uint32_t first_added = 0;
        std::map<std::uint32_t, Polygon> replaced;
    };

    template <class Visit>
    static void visit_squares(const Aabb& box, Visit&& visit);
    void list_polygons(std::uint32_t first);
    void number_islands();
    void carve(const Obstacle& obstacle);
    void undo_cut();
    Polygon& change(std::uint32_t index);
    /// Makes a new polygon of the part outside the plane. Returns false if no part is inside.
    bool split(std::uint32_t index, const UprightPlane& plane);

    BodySize size_;
    std::vector<Polygon> polygons_;
    std::unordered_map<std::int64_t, std::vector<std::uint32_t>> squares_;  // polygons by place
    std::vector<Cut> cuts_;
};

template <class Visit>
void CarvedMesh::visit_squares(const Aabb& box, Visit&& visit) {
    constexpr float side = 4, furthest = 1e8f;  // metres
    const glm::ivec3 low{glm::floor(glm::clamp(box.min, -furthest, furthest) / side)};
    const glm::ivec3 high{glm::floor(glm::clamp(box.max, -furthest, furthest) / side)};
    for (std::int64_t x = low.x; x <= high.x; ++x) {
        for (std::int64_t z = low.z; z <= high.z; ++z) visit(x * (std::int64_t{1} << 32) + z);
    }
}

template <class Accepts>
std::optional<NavSpot> CarvedMesh::nearest(Vec3 point, const Aabb& box,
                                           const Accepts& accepts) const {
    // Heights are only roughly right, so they count for less.
    const auto distance_to = [&](Vec3 other) {
        return glm::length((other - point) * Vec3{1, 0.5f, 1});
    };
    std::optional<NavSpot> best;
    float least = infinity;
    visit_squares(box, [&](std::int64_t square) {
        const auto found = squares_.find(square);
        if (found == squares_.end()) return;
        for (const std::uint32_t i : found->second) {
            const Polygon& polygon = polygons_[i];
            if (polygon.covered || !polygon.bounds.overlaps(box) ||
                distance_to(glm::clamp(point, polygon.bounds.min, polygon.bounds.max)) > least ||
                !accepts(polygon))
                continue;
            const Vec3 on_it = nearest_point(polygon, point);
            if (distance_to(on_it) >= least || !box.contains(on_it)) continue;
            least = distance_to(on_it);
            best = {i, on_it};
        }
    });
    return best;
}

}  // namespace murk
