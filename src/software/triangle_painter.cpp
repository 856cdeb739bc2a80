#include "software/triangle_painter.hpp"

namespace murk::software {
namespace {

std::span<const std::uint32_t> indices_of(const Pass& pass, const Draw& draw) {
    return std::span{pass.mesh.indices}.subspan(draw.first_index, draw.index_count);
}

Point weighted(const std::array<Point, 3>& corners, const Vec3& weights) {
    const auto sum = [&](Floats Point::*field) {
        return corners[0].*field * weights.x + corners[1].*field * weights.y +
               corners[2].*field * weights.z;
    };
    return {sum(&Point::offset), sum(&Point::uv), sum(&Point::colour), sum(&Point::paint),
            sum(&Point::normal)};
}

bool is_inside(const ClipVertex& vertex) {
    return vertex.depth_inside() >= 0;
}

}  // namespace

void TrianglePainter::draw(const Pass& pass, bool distant) {
    if (pass.draws.empty()) return;
    const VertexStage stage{pass.constants, distant};
    rasteriser_.begin(pass.constants);

    for (const Draw& draw : pass.draws) {
        rasteriser_.use(pass.state_of(draw));
        const std::span<const std::uint32_t> indices = indices_of(pass, draw);
        if (!draw.near) {
            for (std::size_t i = 0; i < indices.size(); i += far_.size())
                draw_far(indices.subspan(i, std::min(far_.size(), indices.size() - i)), pass.mesh,
                         stage);
            continue;
        }
        for (std::size_t i = 0; i < indices.size(); i += 3) {
            const auto corner = [&](int k) {
                return stage.unpack(pass.mesh.vertices[indices[i + k]]);
            };
            draw_near({corner(0), corner(1), corner(2)}, stage, pass.constants.warp);
        }
    }
    rasteriser_.end();
}

/// A few triangles at a time, so that their vertices do not push the picture out of the cache.
[[gnu::flatten]] void TrianglePainter::draw_far(std::span<const std::uint32_t> indices,
                                                const Mesh& mesh, const VertexStage& stage) {
    std::uint32_t first = ~0U, last = 0;
    for (const std::uint32_t index : indices) {
        first = std::min(first, index);
        last = std::max(last, index);
    }
    // Shared corners are placed once if they lie together. Any among them that only near triangles
    // use come out as nonsense, and are not read.
    const bool together = last - first < indices.size();
    const std::size_t count = together ? last - first + 1 : indices.size();
    for (std::size_t i = 0; i < count; ++i)
        far_[i] = stage.place(
            stage.transform(stage.unpack(mesh.vertices[together ? first + i : indices[i]])));
    const auto corner = [&](std::size_t i) -> const ScreenVertex& {
        return far_[together ? indices[i] - first : i];
    };
    for (std::size_t i = 0; i < indices.size(); i += 3)
        rasteriser_.fill(corner(i), corner(i + 1), corner(i + 2));
}

void TrianglePainter::draw_near(const std::array<Point, 3>& corners, const VertexStage& stage,
                                float warp) {
    const auto offset = [&](int i) {
        return Vec3{corners[i].offset[0], corners[i].offset[1], corners[i].offset[2]};
    };
    const Subdivision subdivision = subdivision_for({offset(0), offset(1), offset(2)}, warp);
    if (subdivision.inner == 1) {
        const ClipVertex a = stage.transform(corners[0]), b = stage.transform(corners[1]),
                         c = stage.transform(corners[2]);
        return draw_clipped({&a, &b, &c}, stage);
    }

    tessellator_.tessellate(subdivision);
    near_.resize(tessellator_.points.capacity());
    near_placed_.resize(near_.size());
    for (std::size_t i = 0; i < tessellator_.points.size(); ++i) {
        near_[i] = stage.transform(weighted(corners, tessellator_.points[i]));
        near_placed_[i] = stage.place(near_[i]);
    }
    for (const auto& [a, b, c] : tessellator_.triangles) {
        if (is_inside(near_[a]) && is_inside(near_[b]) && is_inside(near_[c])) {
            rasteriser_.fill(near_placed_[a], near_placed_[b], near_placed_[c]);
        } else {
            draw_clipped({&near_[a], &near_[b], &near_[c]}, stage);
        }
    }
}

/// Clips to the near plane and only then snaps, as near.geom.glsl does.
void TrianglePainter::draw_clipped(std::array<const ClipVertex*, 3> corners,
                                   const VertexStage& stage) {
    // Turn the triangle, keeping its winding, until `a` is inside and `c` is not, if it can be.
    for (int turns = 0; turns < 2 && !(is_inside(*corners[0]) && !is_inside(*corners[2])); ++turns)
        corners = {corners[1], corners[2], corners[0]};
    const ClipVertex &a = *corners[0], &b = *corners[1], &c = *corners[2];
    if (!is_inside(a)) return;

    const ScreenVertex second = stage.place(is_inside(b) ? b : cut_at_near_plane(a, b));
    const ScreenVertex third = stage.place(is_inside(c) ? c : cut_at_near_plane(a, c));
    rasteriser_.fill(stage.place(a), second, third);
    if (is_inside(b) && !is_inside(c))
        rasteriser_.fill(third, second, stage.place(cut_at_near_plane(b, c)));
}

}  // namespace murk::software
