#include "collide/facet.hpp"

namespace murk {

Nearest Facet::nearest_to(DVec3 centre) const {
    constexpr double inside = std::numeric_limits<double>::infinity();
    DVec3 offset;
    double least = inside;
    const auto try_edge = [&](const DVec3& from, const DVec3& to) {
        const DVec3 edge = to - from, reach = centre - from;
        if (glm::dot(glm::cross(edge, reach), normal) > 0) return;
        const double along = glm::dot(reach, edge), whole = glm::dot(edge, edge);
        const DVec3 gap = reach - edge * (along <= 0 ? 0 : (along >= whole ? 1 : along / whole));
        const double squared = glm::dot(gap, gap);
        if (squared < least) {
            least = squared;
            offset = gap;
        }
    };
    try_edge(a, b);
    try_edge(b, c);
    try_edge(c, a);
    if (least == inside || least < 1e-18) {
        const double height = height_of(centre);
        return {height < -1e-9 ? -normal : normal, std::abs(height)};
    }
    const double distance = std::sqrt(least);
    return {offset * (1 / distance), distance};
}

// The distance to a triangle is convex along a line, so Newton's method closes on the contact
// from outside and never steps past it. A face takes one step; edges and corners take a few.
std::optional<FacetHit> Facet::sweep(DVec3 centre, DVec3 motion, double latest) const {
    constexpr double touching = 1 + 1e-7;
    constexpr double parallel = 1e-5;  // radians
    constexpr int most_steps = 40;
    double fraction = 0;
    for (int step = 0;; ++step) {
        const Nearest nearest = nearest_to(centre + motion * fraction);
        const double closing = -glm::dot(nearest.direction, motion);
        if (closing <= 0 || nearest.distance - closing * (1 - fraction) >= 1 - graze_depth) {
            return {};
        }
        if (nearest.distance <= touching || step == most_steps) {
            if (closing * closing < parallel * parallel * glm::dot(motion, motion)) return {};
            return FacetHit{fraction, nearest};
        }
        fraction += (nearest.distance - 1) / closing;
        if (fraction > latest) return {};
    }
}

}  // namespace murk
