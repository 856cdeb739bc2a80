#include "bake/light/face_probe.hpp"

#include <algorithm>

#include "bake/light/lighting.hpp"

namespace murk {
namespace {

constexpr float sample_margin = 0.015f;  // metres kept from edges and walls
constexpr float sample_spread = 0.3f;    // metres; about half the width of a shadow's soft edge

void keep_nearer_way_out(SamplePoints& best, const SamplePoints& other, Vec3 from) {
    if (other.buried &&
        (!best.buried || length_squared(other.near - from) < length_squared(best.near - from))) {
        best = other;
    }
}

}  // namespace

FaceProbe::FaceProbe(const Occluders& occluders, const Triangle& triangle, Vec3 normal)
    : occluders_(occluders), corners_{triangle.a, triangle.b, triangle.c}, normal_(normal) {
    // Shrinking towards the centre of the inscribed circle moves every edge in by the same amount.
    const auto& [a, b, c] = triangle;
    const Vec3 sides{glm::distance(b, c), glm::distance(c, a), glm::distance(a, b)};
    const float perimeter = std::max(sides.x + sides.y + sides.z, 1e-12f);
    const Vec3 centre = point(sides / perimeter);
    const float radius = std::max(2 * area_of(triangle) / perimeter, 1e-12f);
    for (Vec3& corner : corners_) {
        const float lift = lift_at(corner);
        corner +=
            (centre - corner) * std::min((sample_margin + lift) / radius, 0.2f) + normal * lift;
    }
}

Vec3 FaceProbe::point(Vec3 weights) const {
    return corners_[0] + (corners_[1] - corners_[0]) * weights.y +
           (corners_[2] - corners_[0]) * weights.z;
}

/// Leaving more solids than were entered shows that the walk began inside one.
SamplePoints FaceProbe::walk(Vec3 from, Vec3 to) const {
    constexpr float touching = 2e-3f;
    const float length = glm::distance(from, to);
    const std::vector<Crossing> crossings = occluders_.crossings(from, to);
    float start = 0, end = crossings.empty() ? length : crossings.front().distance;
    int depth = 0, least = 0;
    for (std::size_t i = 0; i < crossings.size() && crossings[i].entering != 0; ++i) {
        depth += crossings[i].entering;
        const float next = i + 1 < crossings.size() ? crossings[i + 1].distance : length;
        if (depth < least && next - crossings[i].distance > touching) {
            least = depth;
            start = crossings[i].distance;
            end = next;
        }
    }
    const bool buried = least < 0;
    if (buried) start += std::min(sample_margin * 2, (end - start) / 2);
    const Vec3 direction = normalize_or(to - from, Vec3{0});
    const float spread = std::min(sample_spread, (end - start) * 0.45f);
    return {from + direction * start, from + direction * (start + spread), buried};
}

/// A rib or a plinth that stops just short of the face lets a walk pass under its edge, so what it
/// covers would seem to be in the open, and in the dark. Walks that are lifted further meet it.
std::optional<FaceProbe> FaceProbe::lifted_under_cover(Vec3 point) const {
    constexpr float deepest_cover = 0.6f, widest_gap = 0.05f;  // metres
    const auto cover = occluders_.cast({point, normal_, deepest_cover}, normal_);
    if (!cover || cover->front_face) return std::nullopt;
    FaceProbe lifted = *this;
    for (Vec3& corner : lifted.corners_)
        corner += normal_ * std::min(widest_gap, cover->distance / 2);
    return lifted;
}

SamplePoints FaceProbe::at_corner(int index) const {
    const SamplePoints plain = search_from_corner(index);
    const auto lifted = plain.buried ? std::nullopt : lifted_under_cover(corner(index));
    const SamplePoints second = lifted ? lifted->search_from_corner(index) : plain;
    return second.buried ? second : plain;
}

SamplePoints FaceProbe::at(Vec3 weights) const {
    const SamplePoints plain = search_from(weights);
    const auto lifted = plain.buried ? std::nullopt : lifted_under_cover(point(weights));
    const SamplePoints second = lifted ? lifted->search_from(weights) : plain;
    return second.buried ? second : plain;
}

SamplePoints FaceProbe::search_from_corner(int index) const {
    const Vec3 from = corner(index), next = corner(index + 1), previous = corner(index + 2);
    SamplePoints best = walk(from, (next + previous) * 0.5f);
    const SamplePoints forwards = walk(from, next), backwards = walk(from, previous);
    keep_nearer_way_out(best, forwards, from);
    keep_nearer_way_out(best, backwards, from);
    best.emerges = {forwards.buried, backwards.buried};
    return best;
}

SamplePoints FaceProbe::search_from(Vec3 weights) const {
    const Vec3 from = point(weights);
    SamplePoints best{from, from};
    for (int i = 0; i < 3; ++i) {
        if (weights[i] < 1) keep_nearer_way_out(best, walk(from, corners_[i]), from);
    }
    return best;
}

}  // namespace murk
