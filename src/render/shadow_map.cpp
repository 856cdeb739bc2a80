#include "render/shadow_map.hpp"

#include <algorithm>
#include <cstring>

#include "frame/vertex_slots.hpp"

namespace murk {
namespace {

/// The middles of texels are at whole numbers.
constexpr float half_map = ShadowMap::side / 2.0f, map_middle = half_map - 0.5f;

// Nothing casts a shadow within these many metres of the spot. A figure that near is holding it,
// and an unlit mesh is its bulb.
constexpr float scenery_clearance = 0.01f, figure_clearance = 0.4f, bulb_clearance = 0.5f;

}  // namespace

void ShadowMap::draw(const Frame& frame, const SpotLight& spot, float slack) {
    texels_.resize(std::size_t{side} * side);
    std::memset(texels_.data(), 0, std::span{texels_}.size_bytes());
    if (!spot.shadows) return;
    const SpotSpace space{spot};
    slack_texels_ = slack * space.scale() * half_map;
    View view{spot.place, perspective(90, scenery_clearance)};
    view.projection[0][0] = view.projection[1][1] = space.scale();
    const Frustum frustum{view, spot.range};
    const Vec3 forward = view.forward();

    casters_.clear();
    const auto add = [&](const Mesh& mesh, const Batch& batch, const Material& material,
                         float clearance) {
        if (material.blend != Blend::Opaque || material.is_decal() || batch.index_count == 0 ||
            !frustum.touches(batch.bounds) || kinds_.of(material).holes)
            return;
        const Aabb& box = batch.bounds;
        const float nearest = glm::dot(box.centre() - spot.place.position, forward) -
                              glm::dot(box.size(), glm::abs(forward)) / 2;
        casters_.push_back({&mesh, &batch, material.unlit ? bulb_clearance : clearance,
                            nearest > 0 ? nearest : 0});
    };
    for (const auto* meshes : {&frame.still, &frame.stand_ins}) {
        for (const StillMesh& still : *meshes) {
            for (const Batch& batch : still.mesh->batches)
                add(*still.mesh, batch, still.materials[batch.material], scenery_clearance);
        }
    }
    const Mesh& moving = frame.moving.mesh;
    for (std::size_t i = 0; i < moving.batches.size(); ++i) {
        add(moving, moving.batches[i], *frame.moving.materials[moving.batches[i].material],
            i < frame.scenery_batches ? scenery_clearance : figure_clearance);
    }
    // The order changes no texel, but what is near hides most of the rest.
    std::ranges::sort(casters_, {}, &Caster::nearest);
    for (const Caster& caster : casters_) {
        if (caster.nearest < bulb_clearance || !hides(caster.batch->bounds, space))
            add_batch(*caster.mesh, *caster.batch, space, caster.clearance);
    }
}

MURK_INNER_LOOP bool ShadowMap::hides(const Aabb& box, const SpotSpace& space) const {
    using namespace simd;
    std::array<Vertex, 8> corners;
    for (int i = 0; i < 8; ++i) corners[i].position = box.corner(i);
    Floats low = floats(infinity), high = -low;
    for (const Vertex* four : {&corners[0], &corners[4]}) {
        const auto [x, y, z, flags] = space.place({four, four + 1, four + 2, four + 3}, 0);
        const Floats to_texels = half_map / z;
        for (const Floats corner :
             transpose(x * to_texels + map_middle, y * to_texels + map_middle, 1 / z, Floats{})) {
            low = min(low, corner);
            high = max(high, corner);
        }
    }
    // These margins are wider than those of `fill`, and than rounding.
    const Ints first = truncate(clamp(low + 0.5f, 0, side)),
               end = truncate(clamp(high + 1.5f, 0, side));
    const Floats nearest = lane<2>(high) * 1.001f;
    for (int y = first[1]; y < end[1]; ++y) {
        for (int x = first[0] & -4; x < end[0]; x += 4) {
            if (any(load<Floats>(&texels_[static_cast<std::size_t>(y) * side + x]) < nearest))
                return false;
        }
    }
    return true;
}

[[gnu::flatten]] void ShadowMap::add_batch(const Mesh& mesh, const Batch& batch,
                                           const SpotSpace& space, float near) {
    using namespace simd;
    const VertexSlots slots{mesh,
                            std::span{mesh.indices}.subspan(batch.first_index, batch.index_count)};
    if (const std::size_t room = slots.count() + 4; placed_.size() < room) {
        constexpr std::size_t usual_room = 4096;
        placed_.resize(std::max(std::bit_ceil(room), usual_room));
        projected_.resize(placed_.size());
    }
    for (std::uint32_t slot = 0; slot < slots.count(); slot += 4) {
        const auto [x, y, z, flags] = space.place(slots.four_from(slot), near);
        const Floats per_z = 1 / z, to_texels = per_z * half_map;
        const std::array placed = transpose(x, y, z, Floats{});
        const std::array projected = transpose(
            x * to_texels + map_middle, y * to_texels + map_middle, per_z, as<Floats>(flags));
        unrolled<4>([&](std::uint32_t i) {
            placed_[slot + i] = placed[i];
            projected_[slot + i] = projected[i];
        });
    }
    for (std::uint32_t i = 0; i < batch.index_count; i += 3) {
        const std::uint32_t a = slots.of(i), b = slots.of(i + 1), c = slots.of(i + 2);
        const auto flags = [&](std::uint32_t slot) { return as<Ints>(projected_[slot])[3]; };
        if ((flags(a) & flags(b) & flags(c)) != 0) continue;
        if (((flags(a) | flags(b) | flags(c)) & SpotSpace::too_near) != 0) {
            add_clipped({placed_[a], placed_[b], placed_[c]}, near);
        } else {
            // Arithmetic on the flags would be slow, since as floats they are denormal.
            const auto corner = [&](std::uint32_t slot) {
                return select(Ints{-1, -1, -1, 0}, projected_[slot], Floats{});
            };
            fill(corner(a), corner(b), corner(c));
        }
    }
}

[[gnu::noinline]] void ShadowMap::add_clipped(const std::array<simd::Floats, 3>& corners,
                                              float near) {
    using namespace simd;
    std::array<Floats, 4> polygon{};
    std::size_t count = 0;
    const auto keep = [&](Floats point, float z) {
        polygon[count++] = Floats{point[0] / z * half_map + map_middle,
                                  point[1] / z * half_map + map_middle, 1 / z, 0};
    };
    for (std::size_t i = 0; i < 3; ++i) {
        const Floats from = corners[i], to = corners[(i + 1) % 3];
        const bool starts_inside = from[2] >= near;
        if (starts_inside) keep(from, from[2]);
        if (starts_inside == (to[2] >= near)) continue;
        // It is measured from the inside, so that both triangles on an edge get the same point.
        const Floats inside = starts_inside ? from : to, outside = starts_inside ? to : from;
        keep(inside + (outside - inside) * ((inside[2] - near) / (inside[2] - outside[2])), near);
    }
    for (std::size_t i = 2; i < count; ++i) fill(polygon[0], polygon[i - 1], polygon[i]);
}

MURK_INNER_LOOP void ShadowMap::fill(simd::Floats a, simd::Floats b, simd::Floats c) {
    using namespace simd;
    // Triangles grow by this many texels, so that rounding opens no crack between them.
    constexpr float overlap = 0.02f;
    const Ints first = truncate(clamp(min(a, min(b, c)) + (1 - overlap), 0, side));
    const Ints end = truncate(clamp(max(a, max(b, c)) + (1 + overlap), 0, side));
    if (first[0] >= end[0] || first[1] >= end[1]) return;

    // Each lane has the edge opposite one corner. Doubles keep the precision of a wall that passes
    // close by, whose corners lie far outside the map.
    const auto cross = [](Floats from, Floats to) {
        return double{from[0]} * to[1] - double{from[1]} * to[0];
    };
    const std::array at_origin{cross(b, c), cross(c, a), cross(a, b)};
    const double area = at_origin[0] + at_origin[1] + at_origin[2];
    if (!(std::abs(area) > 1e-6)) return;
    const auto per_area = static_cast<float>(1 / area);
    Floats origin = Floats{static_cast<float>(at_origin[0]), static_cast<float>(at_origin[1]),
                           static_cast<float>(at_origin[2]), 0} *
                    per_area;
    const Floats across = Floats{b[1] - c[1], c[1] - a[1], a[1] - b[1], 0} * per_area;
    const Floats down = Floats{c[0] - b[0], a[0] - c[0], b[0] - a[0], 0} * per_area;

    const auto depth_of = [&](Floats weights) {
        return weights[0] * a[2] + weights[1] * b[2] + weights[2] * c[2];
    };
    const float slope = std::abs(depth_of(across)) + std::abs(depth_of(down));
    // Filtering reads texels up to one away from the point, and snapping adds to that.
    constexpr float slack_of_filter = 1.5f;
    const float kept = std::max(1 - slope * slack_texels_, 0.0f);
    const float depth_origin = depth_of(origin) * kept - slope * slack_of_filter;
    const float depth_across = depth_of(across) * kept, depth_down = depth_of(down) * kept;
    const Floats nearest = lane<2>(max(a, max(b, c)));
    origin += (abs(across) + abs(down)) * overlap;

    // Each edge bounds a row on the left or on the right. A level one does so from far away.
    constexpr float least_slope = 1e-20f;
    const Floats per_across = -1 / select(abs(across) < least_slope, floats(least_slope), across);
    const Ints is_left = per_across < 0;
    const Floats lowest = lane<0>(to_floats(first)), highest = lane<0>(to_floats(end)) - 1;
    for (int y = first[1]; y < end[1]; ++y) {
        const Floats crossings = (origin + down * static_cast<float>(y)) * per_across;
        const Floats lefts = max(select(is_left, crossings, lowest), lowest);
        const Floats rights = min(select(is_left, highest, crossings), highest);
        const Floats left = max(lane<0>(lefts), max(lane<1>(lefts), lane<2>(lefts)));
        const Floats right = min(lane<0>(rights), min(lane<1>(rights), lane<2>(rights)));
        if (!(left[0] <= right[0])) continue;
        const Floats row_depth = floats(depth_origin + depth_down * static_cast<float>(y));
        float* const row = &texels_[static_cast<std::size_t>(y) * side];
        int x = truncate(left)[0] & -4;
        Floats columns = four_steps + static_cast<float>(x);
        for (const int last = truncate(right)[0]; x <= last; x += 4, columns += 4) {
            const Ints inside = (columns >= left) & (columns <= right);
            const Floats depth = min(row_depth + depth_across * columns, nearest);
            store(row + x, max(select(inside, depth, Floats{}), load<Floats>(row + x)));
        }
    }
}

}  // namespace murk
