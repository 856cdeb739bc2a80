// Slow, plain geometry in doubles that shares no code with the engine's.
#pragma once

#include <optional>
#include <vector>

#include "core/math.hpp"
#include "core/random.hpp"

namespace murk::test {

using Exact = glm::dvec3;

struct Crossing {
    double fraction;  // of the way from the segment's start to its end
    double margin;    // the least corner weight: negative outside the triangle
};

/// Where a segment passes through the plane of a triangle.
std::optional<Crossing> plane_crossing(Exact from, Exact to, const Triangle& triangle);

/// From an ellipsoid's centre to a triangle, in units of its radii: they overlap below 1.
double scaled_distance(Exact centre, Exact radii, const Triangle& triangle);
double scaled_distance(Exact centre, Exact radii, const std::vector<Triangle>& triangles);

Vec3 random_point(Random& random, float reach);
Vec3 random_direction(Random& random);
/// Triangles of many sizes, slivers among them, within about `reach` of the origin.
std::vector<Triangle> random_soup(Random& random, int count, float reach);

}  // namespace murk::test
