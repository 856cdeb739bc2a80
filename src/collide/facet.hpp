// A triangle against the unit sphere: space is scaled until the ellipsoid is one.
#pragma once

#include <algorithm>
#include <optional>

#include "core/math.hpp"

namespace murk {

/// Sliding along a surface means telling "parallel" from "into", which floats are too coarse for.
using DVec3 = glm::dvec3;

/// How far a sweep may cut into a triangle unnoticed, in radii. It keeps the joins in a flat floor
/// or wall from being felt, and spares most triangles the full test.
inline constexpr double graze_depth = 1e-4;

struct Nearest {
    DVec3 direction;  // of unit length, from the triangle to the sphere's centre
    double distance = 0;
};

struct FacetHit {
    double fraction = 0;
    Nearest nearest;
};

struct Facet {
    DVec3 a, b, c;
    DVec3 normal;  // of unit length; zero if there is no area

    Facet(DVec3 first, DVec3 second, DVec3 third)
        : a(first), b(second), c(third), normal(glm::cross(b - a, c - a)) {
        const double squared = glm::dot(normal, normal);
        if (squared > 0) normal *= 1 / std::sqrt(squared);
    }

    /// Negative behind the triangle's plane.
    [[nodiscard]] double height_of(DVec3 point) const { return glm::dot(point - a, normal); }
    [[nodiscard]] Nearest nearest_to(DVec3 centre) const;

    /// False when the plane alone shows that `sweep` would find nothing.
    [[nodiscard]] bool may_stop(DVec3 centre, DVec3 motion) const {
        const double before = height_of(centre), after = before + glm::dot(motion, normal);
        return std::min(before, after) < 1 - graze_depth &&
               std::max(before, after) > graze_depth - 1;
    }
    /// Where the sphere first touches while closing in, if that is by the fraction `latest`.
    [[nodiscard]] std::optional<FacetHit> sweep(DVec3 centre, DVec3 motion, double latest) const;
};

}  // namespace murk
