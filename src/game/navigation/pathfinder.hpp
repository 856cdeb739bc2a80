// Ways across a navigation mesh.
#pragma once

#include <functional>
#include <unordered_map>

#include "asset/navigation/nav_mesh.hpp"

namespace murk {

struct Route {
    std::vector<Vec3> corners;  // those after the start; the last is where it ends
    bool arrives = false;       // otherwise it ends as near to the goal as it could get
    int effort = 0;             // links looked at
};

/// Given a NavPolygon's door.
using IsShut = std::function<bool(std::int32_t door)>;

/// What can be walked to in a straight line from the last corner of a way.
struct Funnel {
    Vec3 apex, left, right;
    float cost = 0;  // metres to the apex
};

/// No answer depends on what was asked before.
class Pathfinder {
public:
    explicit Pathfinder(NavMesh mesh);

    /// Null if `from` is not on or near the mesh, and otherwise good until the next call. It gives
    /// up after `most_effort`.
    [[nodiscard]] const Route* find(Vec3 from, Vec3 to, const IsShut& is_shut, int most_effort);

    [[nodiscard]] BodySize size() const { return mesh_.size; }

private:
    struct Spot {
        std::uint32_t polygon = 0;
        Vec3 point;
    };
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

    [[nodiscard]] std::optional<Spot> locate(Vec3 point, const IsShut& is_shut) const;
    [[nodiscard]] bool is_closed(std::uint32_t polygon, const IsShut& is_shut) const;
    [[nodiscard]] bool is_straight(const Spot& from, const Spot& to, const IsShut& is_shut) const;
    /// Fills `links_`. If `goal` cannot be reached, it is moved to the nearest spot found.
    void search(const Spot& start, Spot& goal, const IsShut& is_shut, int& effort_left);
    /// Fills `corners_` with the shortest way through `links_`.
    void pull_string(const Spot& start, const Spot& goal);

    NavMesh mesh_;
    std::vector<Aabb> bounds_;
    std::unordered_map<std::int64_t, std::vector<std::uint32_t>> squares_;  // polygons by place
    std::vector<std::uint32_t> first_crossing_;                             // of each polygon
    std::vector<Crossing> crossings_;
    std::uint64_t searches_ = 0;

    // Working space, kept so that a search allocates nothing.
    std::vector<std::pair<float, std::uint32_t>> open_;  // a heap of least costs, and crossings
    std::vector<const NavLink*> links_;
    std::vector<Spot> corners_;
    Route route_;
};

}  // namespace murk
