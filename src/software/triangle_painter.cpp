#include "software/triangle_painter.hpp"

#include "frame/vertex_slots.hpp"

namespace murk::software {
namespace {

/// Far triangles are drawn this many at a time, so that their vertices stay in the nearest cache.
constexpr std::size_t far_run = 64;
/// Where the corners of a clipped triangle are put, after all of the tessellator's points.
constexpr std::uint16_t first_clipped = Tessellator::most_points;

/// Calls `work` with the same attribute of each set of vertices, for every attribute.
template <class Work, class... Sets>
void for_each_attribute(Work&& work, Sets&... sets) {
    unrolled<2>([&](int i) { work(sets.uv[i]...); });
    unrolled<3>([&](int i) {
        work(sets.colour[i]...);
        work(sets.paint[i]...);
    });
    if constexpr ((std::is_same_v<std::remove_const_t<Sets>, Points> && ...)) {
        unrolled<3>([&](int i) {
            work(sets.offset[i]...);
            work(sets.normal[i]...);
        });
    } else {
        unrolled<4>([&](int i) { work(sets.clip[i]...); });
    }
}

/// Up to four points of the triangle whose corners are in the first three lanes.
Points weighted(const Points& corners, std::span<const Vec3> weights) {
    const auto of_corner = [&](int corner) {
        const auto at = [&](std::size_t i) {
            return weights[std::min(i, weights.size() - 1)][corner];
        };
        return Floats{at(0), at(1), at(2), at(3)};
    };
    const Floats a = of_corner(0), b = of_corner(1), c = of_corner(2);
    Points points;
    for_each_attribute(
        [&](Floats& to, Floats from) {
            to = lane<0>(from) * a + lane<1>(from) * b + lane<2>(from) * c;
        },
        points, corners);
    return points;
}

}  // namespace

TrianglePainter::TrianglePainter(Framebuffer& target)
    : near_(Tessellator::most_points / 4),
      placed_(first_clipped + 4),
      triangles_(far_run),
      rasteriser_(target) {
    static_assert(3 * far_run <= first_clipped && Tessellator::most_points % 4 == 0);
}

void TrianglePainter::draw(const Pass& pass, bool distant) {
    if (pass.draws.empty()) return;
    rasteriser_.begin(pass.constants, nullptr);
    fill(pass, {pass.constants, distant}, nullptr);
    finish();
}

void TrianglePainter::start(const Pass& opaque, const SpotPlan& spot, const PaintLayer& paint) {
    rasteriser_.begin(opaque.constants, &paint);
    fill(opaque, {opaque.constants, false, &spot.paint}, &spot);
}

void TrianglePainter::fill(const Pass& pass, const VertexStage& stage, const SpotPlan* spot) {
    for (const Draw& draw : pass.draws) {
        rasteriser_.use(pass.state_of(draw));
        const std::size_t end = draw.first_index + draw.index_count, run = draw.near ? 1 : far_run;
        for (std::size_t i = draw.first_index; i < end; i += 3 * run) {
            const auto indices =
                std::span{pass.mesh.indices}.subspan(i, std::min(3 * run, end - i));
            painted_ = 0;
            for (std::size_t k = indices.size() / 3; spot != nullptr && k-- > 0;)
                painted_ = painted_ << 1 | (spot->reached[i / 3 + k] >> spot->bit & 1U);
            if (draw.near) {
                painted_ = 0 - painted_;  // for all of its pieces
                draw_near(indices.data(), pass.mesh, stage, pass.constants.warp);
            } else {
                draw_far(indices, pass.mesh, stage);
            }
        }
    }
}

MURK_INNER_LOOP void TrianglePainter::draw_far(std::span<const std::uint32_t> indices,
                                               const Mesh& mesh, const VertexStage& stage) {
    // Any vertex in the range that only near triangles use comes out as nonsense, and is not read.
    const VertexSlots slots{mesh, indices};
    ScreenVertex* const placed = placed_.data();
    for (std::uint32_t slot = 0; slot < slots.count(); slot += 4)
        stage.place(stage.transform(stage.unpack(slots.four_from(slot))), placed + slot);
    Corners* next = triangles_.data();
    for (std::uint32_t i = 0; i < indices.size(); i += 3) {
        const auto slot = [&](std::uint32_t k) {
            return static_cast<std::uint16_t>(slots.of(i + k));
        };
        *next++ = {slot(0), slot(1), slot(2)};
    }
    rasteriser_.fill(placed, {triangles_.data(), next}, painted_);
}

MURK_INNER_LOOP void TrianglePainter::draw_near(const std::uint32_t* indices, const Mesh& mesh,
                                                const VertexStage& stage, float warp) {
    const auto vertex = [&](int i) { return &mesh.vertices[indices[i]]; };
    const Points corners = stage.unpack({vertex(0), vertex(1), vertex(2), vertex(2)});
    const auto offset = [&](int i) {
        return Vec3{corners.offset[0][i], corners.offset[1][i], corners.offset[2][i]};
    };
    const Subdivision subdivision = subdivision_for({offset(0), offset(1), offset(2)}, warp);
    if (subdivision.inner == 1) {
        near_[0] = stage.transform(corners);
        return draw_clipped({0, 1, 2}, stage);
    }

    tessellator_.tessellate(subdivision);
    const std::span<const Vec3> points = tessellator_.points;
    for (std::size_t i = 0; i < points.size(); i += 4) {
        near_[i / 4] = stage.transform(weighted(corners, points.subspan(i)));
        stage.place(near_[i / 4], &placed_[i]);
    }
    // Triangles that need no clipping are gathered at the front of the list, and drawn in runs.
    Corners* const first = tessellator_.triangles.data();
    Corners* next = first;
    for (const Corners triangle : tessellator_.triangles) {
        const auto inside = std::ranges::count_if(triangle, [&](int i) { return is_inside(i); });
        if (inside == 3) *next++ = triangle;
        if (inside == 3 || inside == 0) continue;
        rasteriser_.fill(placed_.data(), {first, std::exchange(next, first)}, painted_);
        draw_clipped(triangle, stage);
    }
    rasteriser_.fill(placed_.data(), {first, next}, painted_);
}

bool TrianglePainter::is_inside(int point) const {
    return near_[point / 4].depth_inside()[point % 4] >= 0;
}

/// Clips to the near plane and only then snaps, as near.geom.glsl does.
[[gnu::noinline]] void TrianglePainter::draw_clipped(Corners corners, const VertexStage& stage) {
    // Turn the triangle, keeping its winding, until `a` is inside and `c` is not, if it can be.
    for (int turns = 0; turns < 2 && !(is_inside(corners[0]) && !is_inside(corners[2])); ++turns)
        corners = {corners[1], corners[2], corners[0]};
    const auto [a, b, c] = corners;
    if (!is_inside(a)) return;

    const auto collect = [&](std::array<int, 4> points) {
        ClipVertices vertices{};
        for (int i = 0; i < 4; ++i) {
            for_each_attribute([&](Floats& to, Floats from) { to[i] = from[points[i] % 4]; },
                               vertices, near_[points[i] / 4]);
        }
        return vertices;
    };
    // Each lane is a corner of the result: its `end`, or else where the edge from its `start` to
    // there is cut. Edges start inside, so that both triangles on one get the same point.
    const ClipVertices starts = collect({a, a, a, b});
    ClipVertices ends = collect({a, b, c, c});
    const Ints is_kept = ends.depth_inside() >= 0;
    const Floats along = starts.depth_inside() / (starts.depth_inside() - ends.depth_inside());
    for_each_attribute(
        [&](Floats& end, Floats start) {
            end = select(is_kept, end, start + (end - start) * along);
        },
        ends, starts);
    stage.place(ends, &placed_[first_clipped]);
    constexpr std::array<Corners, 2> halves{{{0, 1, 2}, {2, 1, 3}}};
    rasteriser_.fill(&placed_[first_clipped],
                     std::span{halves}.first(is_inside(b) && !is_inside(c) ? 2 : 1), painted_);
}

}  // namespace murk::software
