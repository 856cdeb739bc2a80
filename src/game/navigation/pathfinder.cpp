#include "game/navigation/pathfinder.hpp"
#include <algorithm>

namespace murk {
namespace {

constexpr std::uint32_t no_polygon = ~0U;

/// Returns the point on the link that makes the walk from `from` to `to` shortest.
Vec3 best_crossing(const NavLink& link, Vec3 from, Vec3 to) {
    const Vec3 along = horizontal(link.right - link.left);
    const float before = std::abs(leftness(along, from - link.left));
    const float after = std::abs(leftness(along, to - link.left));
    const Vec3 aim = glm::mix(from, to, before / std::max(before + after, 1e-9f));
    const float share = glm::dot(aim - link.left, along) / std::max(length_squared(along), 1e-9f);
    return glm::mix(link.left, link.right, std::clamp(share, 0.0f, 1.0f));
}

/// Returns the side of the funnel that is in the way of `point`, or else its apex.
Vec3 corner_before(const Funnel& funnel, Vec3 point) {
    constexpr float slack = 1e-3f;  // m²; a side that is all but at the apex hides nothing
    if (leftness(funnel.left - funnel.apex, point - funnel.apex) > slack) return funnel.left;
    if (leftness(funnel.right - funnel.apex, point - funnel.apex) < -slack) return funnel.right;
    return funnel.apex;
}

/// Narrows a funnel for estimating costs. After a corner it remembers only the `last` link.
Funnel narrowed(Funnel funnel, const NavLink& last, const NavLink& link) {
    for (const NavLink* remembered : {&last, &link}) {
        const Vec3 for_left = corner_before(funnel, link.left);
        const Vec3 for_right = corner_before(funnel, link.right);
        if (for_left == funnel.apex) funnel.left = link.left;
        if (for_right == funnel.apex) funnel.right = link.right;
        if (for_left != for_right || for_left == funnel.apex) break;
        funnel = {for_left, remembered->left, remembered->right,
                  funnel.cost + glm::distance(funnel.apex, for_left)};
    }
    return funnel;
}

}  // namespace

Pathfinder::Pathfinder(NavMesh mesh) : mesh_(std::move(mesh)) {
    number_crossings();
}

void Pathfinder::set_obstacles(std::span<const Obstacle> obstacles) {
    if (mesh_.set_obstacles(obstacles)) number_crossings();
}

void Pathfinder::number_crossings() {
    first_crossing_.clear();
    std::uint32_t links = 0;
    for (const NavPolygon& polygon : mesh_.polygons()) {
        first_crossing_.push_back(links);
        links += polygon.links.size();
    }
    crossings_.resize(links);
}

const Route* Pathfinder::find(Vec3 from, Vec3 to, const IsShut& is_shut, int most_effort) {
    const std::optional<NavSpot> start = locate(from, is_shut);
    if (!start) return nullptr;
    const NavSpot wanted = locate(to, is_shut).value_or(NavSpot{no_polygon, to});
    NavSpot goal = wanted;
    int effort_left = most_effort;
    links_.clear();
    if (!is_straight(*start, wanted, is_shut)) search(*start, goal, is_shut, effort_left);
    pull_string(*start, goal);
    route_.corners.clear();
    route_.arrives = goal.polygon == wanted.polygon;
    route_.effort = most_effort - effort_left;
    // The search may pass on the wrong side of a corner between tiles, where there is no wall.
    NavSpot last = *start;
    for (std::size_t i = 0; i < corners_.size(); ++i) {
        if (i + 1 < corners_.size() && is_straight(last, corners_[i + 1], is_shut)) continue;
        last = corners_[i];
        route_.corners.push_back(last.point);
    }
    return &route_;
}

bool Pathfinder::is_closed(std::uint32_t polygon, const IsShut& is_shut) const {
    const CarvedMesh::Polygon& ground = mesh_.polygons()[polygon];
    return ground.covered || (ground.door != no_door && is_shut(ground.door));
}

std::optional<NavSpot> Pathfinder::locate(Vec3 point, const IsShut& is_shut) const {
    constexpr float above = 1, below = 4;  // metres; someone who jumps is still on their own floor
    const float aside = mesh_.size().radius + 1;
    const Aabb box{point - Vec3{aside, below, aside}, point + Vec3{aside, above, aside}};
    return mesh_.nearest(point, box, [&](const NavPolygon& polygon) {
        return polygon.door == no_door || !is_shut(polygon.door);
    });
}

bool Pathfinder::is_straight(const NavSpot& from, const NavSpot& to, const IsShut& is_shut) const {
    constexpr int most_steps = 64;
    constexpr float slack = 1e-3f;  // metres
    const Vec3 offset = horizontal(to.point - from.point);
    const float length = glm::length(offset);
    const Vec3 direction = normalize_or(offset, {1, 0, 0});
    std::uint32_t here = from.polygon, before = no_polygon;
    for (int step = 0; step < most_steps && here != to.polygon; ++step) {
        const NavLink* exit = nullptr;
        float furthest = -slack;
        for (const NavLink& link : mesh_.polygons()[here].links) {
            const float left = leftness(direction, link.left - from.point);
            const float right = leftness(direction, link.right - from.point);
            if (left < -slack || right > slack || left - right < slack || link.to == before ||
                is_closed(link.to, is_shut))
                continue;
            const Vec3 crossed = glm::mix(link.left, link.right, left / (left - right));
            const float along = glm::dot(crossed - from.point, direction);
            if (along < furthest || along > length + slack) continue;
            furthest = along;
            exit = &link;
        }
        if (exit == nullptr) return false;
        before = std::exchange(here, exit->to);
    }
    return here == to.polygon;
}

void Pathfinder::search(const NavSpot& start, NavSpot& goal, const IsShut& is_shut,
                        int& effort_left) {
    ++searches_;
    open_.clear();
    const auto leave = [&](std::uint32_t polygon, const Crossing* before) {
        const std::vector<NavLink>& links = mesh_.polygons()[polygon].links;
        for (std::uint32_t i = 0; i < links.size(); ++i) {
            const NavLink& link = links[i];
            Crossing& crossing = crossings_[first_crossing_[polygon] + i];
            const bool known = crossing.search == searches_;
            const bool back = before != nullptr && link.left == before->link->right &&
                              link.right == before->link->left;
            if (back || (known && crossing.settled) || is_closed(link.to, is_shut)) continue;
            const Funnel funnel = before != nullptr ? narrowed(before->funnel, *before->link, link)
                                                    : Funnel{start.point, link.left, link.right};
            const Vec3 corner = corner_before(funnel, best_crossing(link, funnel.apex, goal.point));
            const Vec3 next = best_crossing(link, corner, goal.point);
            const float cost =
                funnel.cost + glm::distance(funnel.apex, corner) + glm::distance(corner, next);
            const float total = cost + glm::distance(next, goal.point);
            if (known && total >= crossing.cost + glm::distance(crossing.point, goal.point))
                continue;
            crossing = {funnel, next, cost, &link, before, searches_};
            open_.emplace_back(total, first_crossing_[polygon] + i);
            std::ranges::push_heap(open_, std::greater{});
        }
    };

    const Crossing* last = nullptr;
    NavSpot nearest{start.polygon, nearest_point(mesh_.polygons()[start.polygon], goal.point)};
    leave(start.polygon, nullptr);
    while (!open_.empty() && effort_left > 0 && nearest.polygon != goal.polygon) {
        std::ranges::pop_heap(open_, std::greater{});
        Crossing& crossing = crossings_[open_.back().second];
        open_.pop_back();
        if (std::exchange(crossing.settled, true)) continue;
        --effort_left;
        const std::uint32_t polygon = crossing.link->to;
        const float least = glm::distance(nearest.point, goal.point);
        if (polygon == goal.polygon ||
            mesh_.polygons()[polygon].bounds.distance(goal.point) < least) {
            const Vec3 point = nearest_point(mesh_.polygons()[polygon], goal.point);
            if (polygon == goal.polygon || glm::distance(point, goal.point) < least) {
                nearest = {polygon, point};
                last = &crossing;
            }
        }
        leave(polygon, &crossing);
    }
    goal = nearest;
    for (; last != nullptr; last = last->before) links_.push_back(last->link);
    std::ranges::reverse(links_);
}

/// The funnel from the last corner narrows at each link, until one side crosses the other.
void Pathfinder::pull_string(const NavSpot& start, const NavSpot& goal) {
    struct Side {
        Vec3 point;
        std::size_t link = 0;
    };
    const auto same = [](Vec3 a, Vec3 b) { return length_squared(horizontal(a - b)) < 1e-6f; };
    const NavLink end{goal.polygon, goal.point, goal.point};
    corners_.clear();
    Vec3 apex = start.point;
    std::array<Side, 2> sides{{{apex}, {apex}}};  // left, right
    for (std::size_t i = 0; i <= links_.size(); ++i) {
        const NavLink& link = i < links_.size() ? *links_[i] : end;
        for (const int which : {0, 1}) {
            const Vec3 next = which == 0 ? link.left : link.right;
            const float outwards = which == 0 ? 1 : -1;
            const Side other = sides[1 - which];
            const bool fresh = same(apex, sides[which].point);
            if (!fresh && outwards * leftness(sides[which].point - apex, next - apex) > 0) continue;
            if (fresh || same(apex, other.point) || same(apex, next) ||
                outwards * leftness(other.point - apex, next - apex) >= 0) {
                sides[which] = {next, i};
                continue;
            }
            if (other.link == links_.size()) break;
            apex = other.point;
            corners_.push_back({links_[other.link]->to, apex});
            sides = {other, other};
            i = other.link;
            break;
        }
    }
    corners_.push_back(goal);
}

}  // namespace murk
