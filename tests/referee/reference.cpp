#include "referee/reference.hpp"

#include <algorithm>

namespace murk::test {
namespace {

/// Of a point in the triangle's plane, by solving the normal equations.
double least_weight(Exact point, Exact a, Exact b, Exact c) {
    const Exact u = b - a, v = c - a, w = point - a;
    const double uu = glm::dot(u, u), uv = glm::dot(u, v), vv = glm::dot(v, v);
    const double determinant = uu * vv - uv * uv;
    if (determinant <= 0) return -1;
    const double s = (vv * glm::dot(w, u) - uv * glm::dot(w, v)) / determinant;
    const double t = (uu * glm::dot(w, v) - uv * glm::dot(w, u)) / determinant;
    return std::min({s, t, 1 - s - t});
}

double distance_to_segment(Exact point, Exact a, Exact b) {
    if (a == b) return glm::distance(point, a);
    const double along = glm::dot(point - a, b - a) / glm::dot(b - a, b - a);
    return glm::distance(point, glm::mix(a, b, std::clamp(along, 0.0, 1.0)));
}

}  // namespace

std::optional<Crossing> plane_crossing(Exact from, Exact to, const Triangle& triangle) {
    const Exact a{triangle.a}, b{triangle.b}, c{triangle.c};
    const Exact normal = glm::cross(b - a, c - a);
    const double before = glm::dot(from - a, normal), after = glm::dot(to - a, normal);
    if (before * after > 0 || before == after) return {};
    const double fraction = before / (before - after);
    return Crossing{fraction, least_weight(glm::mix(from, to, fraction), a, b, c)};
}

double scaled_distance(Exact centre, Exact radii, const Triangle& triangle) {
    const Exact point = centre / radii;
    const Exact a = Exact{triangle.a} / radii, b = Exact{triangle.b} / radii,
                c = Exact{triangle.c} / radii;
    if (least_weight(point, a, b, c) > 0) {
        return std::abs(glm::dot(point - a, glm::normalize(glm::cross(b - a, c - a))));
    }
    return std::min({distance_to_segment(point, a, b), distance_to_segment(point, b, c),
                     distance_to_segment(point, c, a)});
}

double scaled_distance(Exact centre, Exact radii, const std::vector<Triangle>& triangles) {
    double least = infinity;
    for (const Triangle& triangle : triangles) {
        least = std::min(least, scaled_distance(centre, radii, triangle));
    }
    return least;
}

Vec3 random_point(Random& random, float reach) {
    return Vec3{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)} * reach;
}

Vec3 random_direction(Random& random) {
    if (random.below(8) > 0) return normalize_or(random_point(random, 1), up);
    Vec3 axis{0};
    axis[static_cast<int>(random.below(3))] = random.below(2) ? 1 : -1;
    return axis;
}

std::vector<Triangle> random_soup(Random& random, int count, float reach) {
    std::vector<Triangle> soup;
    for (int i = 0; i < count; ++i) {
        const Vec3 a = random_point(random, reach);
        const float size = std::pow(10.0f, random.between(-1.5f, 0.6f));
        const Vec3 b = a + random_point(random, size);
        soup.push_back({a, b, b + random_point(random, i % 5 == 0 ? 0.01f : size)});
    }
    return soup;
}

}  // namespace murk::test
