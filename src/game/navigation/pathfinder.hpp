// Finds paths across a navigation mesh.
#pragma once

#include <functional>

#include "game/navigation/carved_mesh.hpp"

namespace murk {

struct Route {
    std::vector<Vec3> corners;  // those after the start; the last is where it ends
    bool arrives = false;  // If this is false, the route ends as near to the goal as it could get.
    int effort = 0;        // links looked at
};

/// Tells whether a NavPolygon's door is shut.
using IsShut = std::function<bool(std::int32_t door)>;

/// The wedge that can be reached in a straight line from the last corner of a path.
struct Funnel {
    Vec3 apex, left, right;
    float cost = 0;  // metres to the apex
};

/// No result depends on earlier queries.
class Pathfinder {
public:
    explicit Pathfinder(NavMesh mesh);

    /// Returns null if `from` is not near the mesh. The route is valid until the next call. The
    /// search gives up after `most_effort` links.
    [[nodiscard]] const Route* find(Vec3 from, Vec3 to, const IsShut& is_shut, int most_effort);

    /// See CarvedMesh::set_obstacles.
    void set_obstacles(std::span<const Obstacle> obstacles);
    [[nodiscard]] const CarvedMesh& mesh() const { return mesh_; }
    /// Finds where on the mesh a walker at `point` is, if they are on or near it.
    [[nodiscard]] std::optional<NavSpot> locate(Vec3 point, const IsShut& is_shut) const;

private:
    /// A link as it was reached in the search.
    struct Crossing {
        Funnel funnel;
        Vec3 point;
        float cost = 0;
        const NavLink* link = nullptr;
        const Crossing* before = nullptr;
        std::uint64_t search = 0;  // the rest is stale unless this is the current one
        bool settled = false;
    };

    void number_crossings();
    [[nodiscard]] bool is_closed(std::uint32_t polygon, const IsShut& is_shut) const;
    [[nodiscard]] bool is_straight(const NavSpot& from, const NavSpot& to,
                                   const IsShut& is_shut) const;
    /// Fills `links_`. If `goal` cannot be reached, it is moved to the nearest spot found.
    void search(const NavSpot& start, NavSpot& goal, const IsShut& is_shut, int& effort_left);
    /// Fills `corners_` with the shortest path through `links_`.
    void pull_string(const NavSpot& start, const NavSpot& goal);

    CarvedMesh mesh_;
    std::vector<std::uint32_t> first_crossing_;  // of each polygon
    std::vector<Crossing> crossings_;
    std::uint64_t searches_ = 0;

    // Working space, kept so that a search allocates nothing.
    std::vector<std::pair<float, std::uint32_t>> open_;  // a heap of least costs, and crossings
    std::vector<const NavLink*> links_;
    std::vector<NavSpot> corners_;
    Route route_;
};

}  // namespace murk
