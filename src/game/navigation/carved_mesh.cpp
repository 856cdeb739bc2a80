#include "game/navigation/carved_mesh.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace murk {
namespace {

constexpr float thinnest_piece = 0.02f;  // metres

/// The space where a body's middle cannot be: an octagon from above, over a range of heights.
struct BlockedSpace {
    std::array<UprightPlane, 8> sides;
    Aabb bounds;
};

BlockedSpace space_blocked_by(const Obstacle& obstacle, BodySize body) {
    constexpr float clearance = 0.05f;   // metres
    constexpr float walked_over = 0.2f;  // metres; anything lower is not in the way
    const auto& [placement, box, radius] = obstacle;
    // Any of the obstacle's own axes may be the upright one.
    const Vec3 own_x = horizontal(placement.rotation * Vec3{1, 0, 0});
    const Vec3 own_z = horizontal(placement.rotation * Vec3{0, 0, 1});
    const Vec3 a =
        normalize_or(length_squared(own_x) >= length_squared(own_z) ? own_x : own_z, {1, 0, 0});
    const Vec3 b = glm::cross(up, a);
    const Vec3 c = glm::normalize(a + b), d = glm::normalize(a - b);
    const float margin = radius + body.radius + clearance;

    BlockedSpace space{{{{a}, {-a}, {b}, {-b}, {c}, {-c}, {d}, {-d}}}};
    for (UprightPlane& side : space.sides) side.offset = -infinity;
    for (int i = 0; i < 8; ++i) {
        const Vec3 corner = placement.to_world(box.corner(i));
        space.bounds.add(corner);
        for (UprightPlane& side : space.sides)
            side.offset = std::max(side.offset, glm::dot(side.outwards, corner) + margin);
    }
    constexpr float to_octagon_corner = 1.1f;
    space.bounds = space.bounds.grown(Vec3{margin, 0, margin} * to_octagon_corner);
    space.bounds.min.y -= body.height;
    space.bounds.max.y -= walked_over;
    return space;
}

/// The result ignores the line's direction, so that a link and its reverse stay alike.
Vec3 crossing_of(const UprightPlane& plane, Vec3 from, Vec3 to) {
    if (plane.distance(from) < plane.distance(to)) std::swap(from, to);
    const float before = plane.distance(from);
    return from + (to - from) * (before / (before - plane.distance(to)));
}

struct SplitTriangles {
    std::vector<Triangle> inside, outside;
    NavLink seam;  // as seen by someone going out
    bool has_seam = false;

    SplitTriangles(const std::vector<Triangle>& triangles, const UprightPlane& plane) {
        for (const Triangle& triangle : triangles) add(triangle, plane);
    }

private:
    void add(Triangle t, const UprightPlane& plane) {
        const auto is_out = [&](Vec3 corner) { return plane.distance(corner) > 0; };
        if (is_out(t.a) == is_out(t.b) && is_out(t.a) == is_out(t.c))
            return (is_out(t.a) ? outside : inside).push_back(t);
        while (is_out(t.b) != is_out(t.c)) t = {t.b, t.c, t.a};
        const Vec3 ab = crossing_of(plane, t.a, t.b), ac = crossing_of(plane, t.a, t.c);
        (is_out(t.a) ? outside : inside).push_back({t.a, ab, ac});
        std::vector<Triangle>& rest = is_out(t.a) ? inside : outside;
        rest.insert(rest.end(), {{ab, t.b, t.c}, {ab, t.c, ac}});
        if (!std::exchange(has_seam, true)) seam = {0, ab, ab};
        for (const Vec3& point : {ab, ac}) {
            if (leftness(plane.outwards, point - seam.left) > 0) seam.left = point;
            if (leftness(plane.outwards, point - seam.right) < 0) seam.right = point;
        }
    }
};

/// Calls `take(part, is_outside)` for the one or two parts of the link.
template <class Take>
void split_link(const NavLink& link, const UprightPlane& plane, Take take) {
    constexpr float touching = 1e-3f;  // metres
    const float left = plane.distance(link.left), right = plane.distance(link.right);
    if (std::min(left, right) > -touching || std::max(left, right) < touching)
        return take(link, left + right > 0);
    const Vec3 middle = crossing_of(plane, link.left, link.right);
    take({link.to, link.left, middle}, left > 0);
    take({link.to, middle, link.right}, right > 0);
}

bool reaches_into(const NavPolygon& polygon, const BlockedSpace& space) {
    NavPolygon overlap{polygon.triangles};
    for (const UprightPlane& side : space.sides)
        overlap.triangles = SplitTriangles{overlap.triangles, side}.inside;
    return bounds_of(overlap).overlaps(space.bounds);
}

}  // namespace

CarvedMesh::CarvedMesh(NavMesh mesh) : size_(mesh.size) {
    polygons_.reserve(mesh.polygons.size());
    for (NavPolygon& polygon : mesh.polygons) {
        const Aabb bounds = bounds_of(polygon);
        polygons_.push_back({std::move(polygon), bounds});
    }
    list_polygons(0);
    number_islands();
}

bool CarvedMesh::set_obstacles(std::span<const Obstacle> obstacles) {
    std::size_t same = 0;
    while (same < std::min(cuts_.size(), obstacles.size()) &&
           cuts_[same].obstacle == obstacles[same])
        ++same;
    if (same == cuts_.size() && same == obstacles.size()) return false;
    while (cuts_.size() > same) undo_cut();
    for (const Obstacle& obstacle : obstacles.subspan(same)) carve(obstacle);
    return true;
}

void CarvedMesh::list_polygons(std::uint32_t first) {
    for (std::uint32_t i = first; i < polygons_.size(); ++i) {
        visit_squares(polygons_[i].bounds,
                      [&](std::int64_t square) { squares_[square].push_back(i); });
    }
}

void CarvedMesh::number_islands() {
    std::vector<std::uint32_t> frontier;
    for (std::uint32_t first = 0; first < polygons_.size(); ++first) {
        frontier.push_back(first);
        while (!frontier.empty()) {
            Polygon& polygon = polygons_[frontier.back()];
            frontier.pop_back();
            if (polygon.island != 0) continue;
            polygon.island = first + 1;
            for (const NavLink& link : polygon.links) frontier.push_back(link.to);
        }
    }
}

void CarvedMesh::carve(const Obstacle& obstacle) {
    const auto first_added = static_cast<std::uint32_t>(polygons_.size());
    cuts_.push_back({obstacle, first_added});
    const BlockedSpace space = space_blocked_by(obstacle, size_);
    std::vector<std::uint32_t> near;
    const auto consider = [&](std::uint32_t index) {
        const Polygon& polygon = polygons_[index];
        if (!polygon.covered && polygon.bounds.overlaps(space.bounds)) near.push_back(index);
    };
    constexpr float vast = 200;  // metres; such a box has more squares than the mesh has polygons
    if (glm::length(space.bounds.size()) < vast) {
        visit_squares(space.bounds, [&](std::int64_t square) {
            if (const auto found = squares_.find(square); found != squares_.end())
                std::ranges::for_each(found->second, consider);
        });
    } else {
        for (std::uint32_t i = 0; i < first_added; ++i) consider(i);
    }
    std::ranges::sort(near);
    near.erase(std::unique(near.begin(), near.end()), near.end());

    for (const std::uint32_t index : near) {
        const auto trim = [&](const UprightPlane& side) { return split(index, side); };
        if (reaches_into(polygons_[index], space) && std::ranges::all_of(space.sides, trim))
            change(index).covered = true;
    }
    list_polygons(first_added);
}

void CarvedMesh::undo_cut() {
    Cut& cut = cuts_.back();
    for (; polygons_.size() > cut.first_added; polygons_.pop_back()) {
        visit_squares(polygons_.back().bounds,
                      [&](std::int64_t square) { squares_[square].pop_back(); });
    }
    for (auto& [index, polygon] : cut.replaced) polygons_[index] = std::move(polygon);
    cuts_.pop_back();
}

CarvedMesh::Polygon& CarvedMesh::change(std::uint32_t index) {
    Cut& cut = cuts_.back();
    if (index < cut.first_added) cut.replaced.try_emplace(index, polygons_[index]);
    return polygons_[index];
}

bool CarvedMesh::split(std::uint32_t index, const UprightPlane& plane) {
    float least = infinity, most = -infinity;
    for (const auto& [a, b, c] : polygons_[index].triangles) {
        least = std::min({least, plane.distance(a), plane.distance(b), plane.distance(c)});
        most = std::max({most, plane.distance(a), plane.distance(b), plane.distance(c)});
    }
    if (most < thinnest_piece) return true;
    if (least > -thinnest_piece) return false;

    const auto added = static_cast<std::uint32_t>(polygons_.size());
    Polygon& inner = change(index);
    SplitTriangles parts{inner.triangles, plane};
    Polygon outer{{std::move(parts.outside), {}, inner.door}, {}, inner.island};
    inner.triangles = std::move(parts.inside);
    for (Polygon* piece : {&inner, &outer}) piece->bounds = bounds_of(*piece);
    for (const NavLink& link : std::exchange(inner.links, {})) {
        split_link(link, plane, [&](const NavLink& part, bool is_outside) {
            (is_outside ? outer : inner).links.push_back(part);
        });
    }
    for (const NavLink& way_out : outer.links) {
        std::vector<NavLink>& theirs = change(way_out.to).links;
        for (const NavLink& link : std::exchange(theirs, {})) {
            if (link.to != index) {
                theirs.push_back(link);
                continue;
            }
            split_link(link, plane, [&](const NavLink& part, bool is_outside) {
                theirs.push_back({is_outside ? added : index, part.left, part.right});
            });
        }
    }
    if (parts.has_seam) {
        inner.links.push_back({added, parts.seam.left, parts.seam.right});
        outer.links.push_back({index, parts.seam.right, parts.seam.left});
    }
    polygons_.push_back(std::move(outer));
    return true;
}

}  // namespace murk
