#pragma once

#include <map>
#include <span>

#include "referee/reference.hpp"

namespace murk::test {

/// Judges where an ellipsoid has been. It lists, for each square metre of the map, the triangles
/// that could be touched from there. The level must outlive it.
class Referee {
public:
    Referee(const std::vector<Triangle>& level, Vec3 radii);

    [[nodiscard]] bool overlaps(Vec3 centre, float margin = 0) const;
    /// For two centres that are less than a radius apart on the map.
    [[nodiscard]] bool crosses(Vec3 from, Vec3 to) const;
    [[nodiscard]] bool has_room(Vec3 centre, Vec3 way, float margin) const;

private:
    struct Entry {
        Aabb reach;
        const Triangle* triangle;
    };

    [[nodiscard]] std::span<const Entry> near(Vec3 point) const;

    Vec3 radii_;
    std::map<std::pair<int, int>, std::vector<Entry>> cells_;
};

}  // namespace murk::test
