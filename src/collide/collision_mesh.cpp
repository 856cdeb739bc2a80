#include "collide/collision_mesh.hpp"

#include <algorithm>

namespace murk {
namespace {

/// Where a ray meets the four triangles of a leaf.
struct LeafHits {
    unsigned lanes = 0;
    simd::Floats distance{}, weight_b{}, weight_c{};

    [[nodiscard]] Vec2 weights(int lane) const { return {weight_b[lane], weight_c[lane]}; }
};

/// A ray made ready for four boxes or four triangles at a time.
class WideRay {
public:
    explicit WideRay(const Ray& ray) {
        const Vec3 size = glm::abs(ray.direction);
        for (int axis = 0; axis < 3; ++axis) {
            const float rate = size[axis] > 1e-20f ? ray.direction[axis] : 1e-20f;
            origin_[axis] = simd::floats(ray.origin[axis]);
            inverse_[axis] = simd::floats(1 / rate);
            near_side_[axis] = rate < 0 ? 1 : 0;
        }
        along_ = size.x > size.y && size.x > size.z ? 0 : (size.y > size.z ? 1 : 2);
        across_ = {(along_ + 1) % 3, (along_ + 2) % 3};
        for (int i = 0; i < 2; ++i) shear_[i] = inverse_[along_] * ray.direction[across_[i]];
    }

    /// The children that the ray enters within `limit`, and the distances at which it does.
    unsigned enters(const Bvh::Node& node, float limit, simd::Floats& entry) const {
        const auto reach = [&](int axis, int far) {
            return (node.corners[near_side_[axis] ^ far][axis] - origin_[axis]) * inverse_[axis];
        };
        entry =
            simd::max(simd::max(reach(0, 0), reach(1, 0)), simd::max(reach(2, 0), simd::floats(0)));
        const simd::Floats exit = simd::min(simd::min(reach(0, 1), reach(1, 1)),
                                            simd::min(reach(2, 1), simd::floats(limit)));
        return simd::bits_of(entry <= exit * 1.000001f);
    }

    /// Looks down the ray, so that neighbours compute the very same number for a shared edge.
    [[nodiscard]] LeafHits meets(const Bvh::Leaf& leaf, float limit) const {
        const Points4 a = seen(leaf.a), b = seen(leaf.b), c = seen(leaf.c);
        const simd::Floats u = b[0] * c[1] - b[1] * c[0];
        const simd::Floats v = c[0] * a[1] - c[1] * a[0];
        const simd::Floats w = a[0] * b[1] - a[1] * b[0];
        const simd::Ints inside =
            (simd::min(u, simd::min(v, w)) >= 0) | (simd::max(u, simd::max(v, w)) <= 0);
        const unsigned lanes = simd::bits_of(inside) & leaf.lanes;
        if (!lanes) return {};
        const simd::Floats sum = u + v + w;
        const simd::Floats scale = 1 / sum;
        const simd::Floats distance = (u * a[2] + v * b[2] + w * c[2]) * scale * inverse_[along_];
        return {lanes & simd::bits_of((sum != 0) & (distance >= 0) & (distance <= limit)), distance,
                v * scale, w * scale};
    }

private:
    [[nodiscard]] Points4 seen(const Points4& points) const {
        const simd::Floats depth = points[along_] - origin_[along_];
        return {points[across_[0]] - origin_[across_[0]] - shear_[0] * depth,
                points[across_[1]] - origin_[across_[1]] - shear_[1] * depth, depth};
    }

    Points4 origin_, inverse_;
    std::array<simd::Floats, 2> shear_;
    std::array<int, 3> near_side_;
    std::array<int, 2> across_;
    int along_;
};

struct PendingChild {
    std::uint32_t number;
    float entry;
};

bool is_castable(const Ray& ray) {
    return is_finite(ray.origin) && is_finite(ray.direction) && ray.direction != Vec3{0} &&
           ray.length >= 0;
}

Vec3 unit_normal(const Triangle& triangle) {
    const Vec3 cross = triangle.cross();
    const Vec3 size = glm::abs(cross);
    return glm::normalize(cross / std::max({size.x, size.y, size.z}));
}

}  // namespace

CollisionMesh::CollisionMesh(std::vector<Triangle> triangles)
    : triangles_(std::move(triangles)), bvh_(build_bvh(triangles_)) {}

std::optional<MeshHit> CollisionMesh::cast_ray(const Ray& ray, HitFilter filter) const {
    if (!is_castable(ray)) return {};
    constexpr std::uint32_t none = ~0u;
    const WideRay wide{ray};
    MeshHit best{ray.length, {}, true, none, {}};
    std::array<PendingChild, Bvh::stack_size> stack;
    stack[0] = {0, 0};
    for (int size = 1; size > 0;) {
        const auto [number, entry] = stack[--size];
        if (entry > best.distance * 1.000001f) continue;
        if (number & Bvh::leaf_bit) {
            const Bvh::Leaf& leaf = bvh_.leaves[number & ~Bvh::leaf_bit];
            for (LeafHits hits = wide.meets(leaf, best.distance); hits.lanes;) {
                const int lane = simd::take_lane(hits.lanes);
                const float distance = hits.distance[lane];
                const std::uint32_t index = leaf.indices[lane];
                if (std::pair{distance, index} < std::pair{best.distance, best.triangle} &&
                    filter.accepts(index, hits.weights(lane))) {
                    best = {distance, {}, true, index, hits.weights(lane)};
                }
            }
            continue;
        }
        const Bvh::Node& node = bvh_.nodes[number];
        simd::Floats entries;
        const int first = size;
        for (unsigned lanes = wide.enters(node, best.distance, entries); lanes;) {
            const int lane = simd::take_lane(lanes);
            int place = size++;  // the nearest child goes on top
            for (; place > first && stack[place - 1].entry < entries[lane]; --place) {
                stack[place] = stack[place - 1];
            }
            stack[place] = {node.children[lane], entries[lane]};
        }
    }
    if (best.triangle == none) return {};
    const Vec3 normal = unit_normal(triangles_[best.triangle]);
    best.front_face = glm::dot(normal, ray.direction) < 0;
    best.normal = best.front_face ? normal : -normal;
    return best;
}

bool CollisionMesh::blocks(const Ray& ray, HitFilter filter) const {
    if (!is_castable(ray)) return false;
    const WideRay wide{ray};
    std::array<std::uint32_t, Bvh::stack_size> stack;
    stack[0] = 0;
    for (int size = 1; size > 0;) {
        const std::uint32_t number = stack[--size];
        if (number & Bvh::leaf_bit) {
            const Bvh::Leaf& leaf = bvh_.leaves[number & ~Bvh::leaf_bit];
            for (LeafHits hits = wide.meets(leaf, ray.length); hits.lanes;) {
                const int lane = simd::take_lane(hits.lanes);
                if (filter.accepts(leaf.indices[lane], hits.weights(lane))) return true;
            }
            continue;
        }
        const Bvh::Node& node = bvh_.nodes[number];
        simd::Floats entries;
        unsigned lanes = wide.enters(node, ray.length, entries);
        while (lanes) stack[size++] = node.children[simd::take_lane(lanes)];
    }
    return false;
}

}  // namespace murk
