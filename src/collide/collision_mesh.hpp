#pragma once

#include <concepts>
#include <optional>
#include <vector>

#include "collide/bvh.hpp"
#include "core/bytes.hpp"

namespace murk {

struct Ray {
    Vec3 origin;
    Vec3 direction;  // of unit length
    float length = infinity;
};

struct MeshHit {
    float distance = 0;
    Vec3 normal;                 // of unit length, on the side the ray came from
    bool front_face = true;      // false when the ray met the triangle's back
    std::uint32_t triangle = 0;  // its index in the list the mesh was made from
    Vec2 weights;                // of corners b and c at the hit; a has the rest
};

/// Borrows a `bool(std::uint32_t triangle, Vec2 weights)` that says whether a ray stops there, as
/// for a cut-out texture. It is asked in no set order. Pass it straight to a query; never keep it.
class HitFilter {
public:
    HitFilter() = default;
    template <std::predicate<std::uint32_t, Vec2> Accept>
    HitFilter(const Accept& accept)
        : accept_(&accept), call_([](const void* held, std::uint32_t triangle, Vec2 weights) {
              return static_cast<bool>((*static_cast<const Accept*>(held))(triangle, weights));
          }) {}

    [[nodiscard]] bool accepts(std::uint32_t triangle, Vec2 weights) const {
        return !call_ || call_(accept_, triangle, weights);
    }

private:
    const void* accept_ = nullptr;
    bool (*call_)(const void*, std::uint32_t, Vec2) = nullptr;
};

/// Triangles that never change, solid from both sides. Those with no area are never hit.
/// Queries allocate nothing and may run on many threads at once.
class CollisionMesh {
public:
    explicit CollisionMesh(std::vector<Triangle> triangles);

    [[nodiscard]] const std::vector<Triangle>& triangles() const { return triangles_; }
    [[nodiscard]] const Aabb& bounds() const { return bvh_.bounds; }

    /// The nearest hit. No ray slips between triangles that share an edge.
    [[nodiscard]] std::optional<MeshHit> cast_ray(const Ray& ray, HitFilter filter = {}) const;
    /// Whether there is any hit: quicker than finding the nearest.
    [[nodiscard]] bool blocks(const Ray& ray, HitFilter filter = {}) const;

    /// Calls `visit(index, triangle)` for each triangle whose bounds overlap `box`.
    template <class Visit>
    void visit_triangles(const Aabb& box, Visit&& visit) const;

private:
    std::vector<Triangle> triangles_;
    Bvh bvh_;
};

template <class Visit>
void CollisionMesh::visit_triangles(const Aabb& box, Visit&& visit) const {
    const Points4 low{simd::floats(box.min.x), simd::floats(box.min.y), simd::floats(box.min.z)};
    const Points4 high{simd::floats(box.max.x), simd::floats(box.max.y), simd::floats(box.max.z)};
    const auto overlapping = [&](const Points4& min, const Points4& max) {
        return simd::bits_of((min[0] <= high[0]) & (max[0] >= low[0]) & (min[1] <= high[1]) &
                             (max[1] >= low[1]) & (min[2] <= high[2]) & (max[2] >= low[2]) &
                             (min[0] <= max[0]));
    };
    std::array<std::uint32_t, Bvh::stack_size> stack;
    stack[0] = 0;
    for (int size = 1; size > 0;) {
        const std::uint32_t number = stack[--size];
        if (!(number & Bvh::leaf_bit)) {
            const Bvh::Node& node = bvh_.nodes[number];
            unsigned lanes = overlapping(node.corners[0], node.corners[1]);
            while (lanes) stack[size++] = node.children[simd::take_lane(lanes)];
            continue;
        }
        const Bvh::Leaf& leaf = bvh_.leaves[number & ~Bvh::leaf_bit];
        Points4 min, max;
        for (int axis = 0; axis < 3; ++axis) {
            min[axis] = simd::min(leaf.a[axis], simd::min(leaf.b[axis], leaf.c[axis]));
            max[axis] = simd::max(leaf.a[axis], simd::max(leaf.b[axis], leaf.c[axis]));
        }
        for (unsigned lanes = overlapping(min, max) & leaf.lanes; lanes;) {
            const int lane = simd::take_lane(lanes);
            visit(leaf.indices[lane],
                  Triangle{point_in(leaf.a, lane), point_in(leaf.b, lane), point_in(leaf.c, lane)});
        }
    }
}

}  // namespace murk
