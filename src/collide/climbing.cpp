#include "collide/climbing.hpp"

#include <algorithm>

namespace murk {
namespace {

bool is_within_reach(const OrientedBox& ladder, const Ellipsoid& body) {
    constexpr float arm = 0.15f;   // metres beyond the body
    constexpr float stoop = 0.6f;  // metres by which a ladder may end below its ledge
    const Vec3 rod = glm::abs(glm::conjugate(ladder.place.rotation) * up) *
                     (body.radii.y - body.radii.x + stoop / 2);
    return ladder.box.grown(rod + body.radii.x + arm)
        .contains(ladder.place.to_local(body.centre - up * (stoop / 2)));
}

LadderGrip grip_on(const OrientedBox& ladder, const Ellipsoid& body, Vec3 heading) {
    const Mat3 axes = glm::mat3_cast(ladder.place.rotation);
    int upright = 0;
    for (int axis = 1; axis < 3; ++axis) {
        if (std::abs(axes[axis].y) > std::abs(axes[upright].y)) upright = axis;
    }
    const Vec3 half = ladder.box.size() / 2.0f;
    int depth = (upright + 1) % 3, width = (upright + 2) % 3;
    if (half[depth] > half[width]) std::swap(depth, width);
    constexpr float squarest = 1.5f;
    if (half[width] < half[depth] * squarest &&
        std::abs(glm::dot(axes[width], heading)) > std::abs(glm::dot(axes[depth], heading)))
        std::swap(depth, width);

    const float side = glm::dot(axes[depth], heading) < 0 ? -1 : 1;
    const Vec3 offset = ladder.place.to_local(body.centre) - ladder.box.centre();
    const float play = std::max(half[width] - body.radii.x, 0.0f);
    const Aabb bounds = ladder.bounds();
    return {normalize_or(horizontal(axes[depth] * side), heading),
            axes[upright] * (axes[upright].y < 0 ? -1.0f : 1.0f),
            half[depth] - offset[depth] * side - body.radii.x,
            horizontal(axes[width]) * (std::clamp(offset[width], -play, play) - offset[width]),
            bounds.min.y,
            bounds.max.y};
}

}  // namespace

std::optional<float> water_surface(std::span<const OrientedBox> waters, Vec3 point) {
    constexpr float seam = 0.02f;  // metres between boxes that count as one
    std::optional<float> surface;
    for (bool rose = true; rose;) {
        rose = false;
        for (const OrientedBox& water : waters) {
            if (!water.contains(point)) continue;
            const float top = water.bounds().max.y;
            if (surface && top <= *surface) continue;
            surface = top;
            rose = true;
        }
        if (surface) point.y = *surface + seam;
    }
    return surface;
}

std::optional<LadderGrip> find_ladder(std::span<const OrientedBox> ladders, const Ellipsoid& body,
                                      Vec3 heading) {
    // Of two that are as square to the heading, the taller wins, so that ladders can be stacked.
    const auto rank = [&](const LadderGrip& grip) {
        return std::pair{std::round(glm::dot(grip.into, heading) * 100), grip.top};
    };
    std::optional<LadderGrip> best;
    for (const OrientedBox& ladder : ladders) {
        if (!is_within_reach(ladder, body)) continue;
        const LadderGrip grip = grip_on(ladder, body, heading);
        if (!best || rank(grip) > rank(*best)) best = grip;
    }
    return best;
}

}  // namespace murk
