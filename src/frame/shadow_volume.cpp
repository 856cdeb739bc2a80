#include "frame/shadow_volume.hpp"

namespace murk {
namespace {

/// The least and the greatest distance of any vertex from `foot`, along `direction`.
Vec2 extent_along(std::span<const Vertex> vertices, Vec3 foot, Vec3 direction) {
    Vec2 extent{infinity, -infinity};
    for (const Vertex& vertex : vertices) {
        const float distance = glm::dot(vertex.position - foot, direction);
        extent = {std::min(extent.x, distance), std::max(extent.y, distance)};
    }
    return extent;
}

}  // namespace

ShadowVolume shadow_volume(std::span<const Vertex> vertices, const Mat3& axes, Vec3 foot,
                           Vec3 towards) {
    constexpr float blur = 0.06f, drop = 0.3f;  // metres
    constexpr float outline = (1 + ShadowVolume::full) / 2, per_metre = (1 - outline) / blur;
    ShadowVolume volume;
    // Seen from the light, a box's outline has edges along its axes. Three more cut the corners.
    std::array<Vec3, 3> edges;
    for (int i = 0; i < 3; ++i) {
        const Vec3 lit_face = glm::dot(axes[i], towards) < 0 ? -axes[i] : axes[i];
        edges[i] = normalize_or(glm::cross(lit_face, towards), axes[(i + 1) % 3]);
        volume.limits[ShadowVolume::slab_count + i] = {
            lit_face * per_metre, 1 - extent_along(vertices, foot, lit_face).y * per_metre};
    }
    for (std::size_t i = 0; i < ShadowVolume::slab_count; ++i) {
        const Vec3 across =
            i < 3 ? edges[i] : normalize_or(edges[i % 3] - edges[(i + 1) % 3], edges[i % 3]);
        const Vec2 extent = extent_along(vertices, foot, across);
        const float scale = outline / std::max((extent.y - extent.x) / 2, 0.02f);
        volume.limits[i] = Vec4{across, -(extent.x + extent.y) / 2} * scale;
    }
    // A cup on a table shades the table, and not the floor as well.
    volume.limits.back() = {-up * per_metre, 1 - drop * per_metre};

    for (const Vertex& vertex : vertices) {
        const Vec3 offset = vertex.position - foot;
        volume.bounds.add(offset);
        volume.bounds.add(offset - towards * ((offset.y + drop) / towards.y));
    }
    // The volume's corners and soft edges reach past the shape's own shadow.
    const float margin = 0.15f * glm::length(volume.bounds.size()) + blur;
    volume.bounds = volume.bounds.grown({margin, 0, margin});
    return volume;
}

}  // namespace murk
