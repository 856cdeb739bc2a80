// The space that a prop or a door keeps a lamp's light from.
#pragma once

#include <array>
#include <span>

#include "asset/mesh.hpp"

namespace murk {

/// A convex volume with soft edges. Each limit gives `dot(xyz, offset) + w` for an offset from the
/// shadow's foot. The shadow is full where all are below `full`, and ends where any is above 1.
struct ShadowVolume {
    /// These first limits are pairs of parallel planes, for which the absolute value counts.
    static constexpr std::size_t slab_count = 6;
    static constexpr float full = 0.7f;

    std::array<Vec4, slab_count + 4> limits;
    Aabb bounds;  // about the foot
};

/// Wraps the shadow of `vertices` for a light that is far off along `towards`, which must point
/// well upwards. It fits closest to a shape whose edges follow `axes`. It ends a little below
/// `foot`.
ShadowVolume shadow_volume(std::span<const Vertex> vertices, const Mat3& axes, Vec3 foot,
                           Vec3 towards);

}  // namespace murk
