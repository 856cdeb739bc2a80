#include "software/tessellator.hpp"

#include <algorithm>

namespace murk::software {
namespace {

constexpr int most_pieces = Tessellator::most_pieces;

int pieces(float span, float range, float warp) {
    const float exact = span / (warp * std::max(range, 1e-3f));
    if (!(exact > 1)) return 1;
    if (exact >= most_pieces) return most_pieces;
    const int whole = static_cast<int>(exact);
    return whole + (static_cast<float>(whole) < exact ? 1 : 0);
}

/// Gives the same answer, to the bit, for (a, b) and (b, a).
int edge_pieces(const Vec3& a, const Vec3& b, float warp) {
    const Vec3 middle = (a + b) * 0.5f, reach = (b - a) * 0.5f;
    const float squared = length_squared(reach);
    const float along =
        std::clamp(glm::dot(middle, reach) / std::max(squared, 1e-20f), -1.0f, 1.0f);
    return pieces(2 * std::sqrt(squared), glm::length(middle - reach * along), warp);
}

/// The eye can be much nearer to the middle of a face than to any of its edges.
int face_pieces(const Triangle& t, float warp) {
    const Vec3 normal = t.cross();
    const bool over_face = glm::dot(glm::cross(t.a, t.b), normal) > 0 &&
                           glm::dot(glm::cross(t.b, t.c), normal) > 0 &&
                           glm::dot(glm::cross(t.c, t.a), normal) > 0;
    if (!over_face) return 1;
    const float longest =
        std::max({glm::distance(t.a, t.b), glm::distance(t.b, t.c), glm::distance(t.c, t.a)});
    return pieces(longest, std::abs(glm::dot(t.a, normal)) / glm::length(normal), warp);
}

/// Halving half an edge again and again makes its pieces in this order, listed from the corner to
/// the middle. An edge of n pieces has those under n / 2.
constexpr std::array piece_order{8, 4, 9, 2, 10, 5, 11, 1, 6, 3, 7};
static_assert(piece_order.size() + 1 == most_pieces / 2);

}  // namespace

Subdivision subdivision_for(const Triangle& t, float warp) {
    if (warp <= 0) return {};
    const std::array edges{edge_pieces(t.a, t.b, warp), edge_pieces(t.b, t.c, warp),
                           edge_pieces(t.c, t.a, warp)};
    return {edges, std::max({edges[0], edges[1], edges[2], face_pieces(t, warp)})};
}

Tessellator::Tessellator() {
    points.reserve(most_points);
    triangles.reserve(2 * most_points);
}

void Tessellator::tessellate(const Subdivision& subdivision) {
    points.clear();
    triangles.clear();
    std::array<int, 3> edges = subdivision.edges;
    Ring outer = add_ring(edges, 0);
    for (int edge = subdivision.inner - 2; edge >= 0; edge -= 2) {
        const float inset = static_cast<float>(subdivision.inner - edge) /
                            static_cast<float>(3 * subdivision.inner);
        const Ring inner = add_ring({edge, edge, edge}, inset);
        join(outer, edges, inner, edge);
        outer = inner;
        edges.fill(edge);
    }
    if (edges[0] == 1) triangles.push_back({outer[0], outer[1], outer[2]});
}

Tessellator::Ring Tessellator::add_ring(const std::array<int, 3>& edges, float inset) {
    const auto first = static_cast<int>(points.size());
    if (edges[0] == 0) points.emplace_back(inset);
    for (int side = 0; side < 3; ++side) {
        const int count = edges[side];
        // Both ends' weights are found in one way, so that a neighbour gets the same point.
        const auto weight = [&](int steps) {
            return inset + (1 - 3 * inset) * static_cast<float>(steps) / static_cast<float>(count);
        };
        for (int i = 0; i < count; ++i) {
            Vec3& point = points.emplace_back(inset);
            point[side] = weight(count - i);
            point[(side + 1) % 3] = weight(i);
        }
    }
    return {first, static_cast<int>(points.size()) - first};
}

void Tessellator::join(Ring outer, const std::array<int, 3>& edges, Ring inner, int inner_edge) {
    int o = 0, i = 0;
    const auto step_outer = [&] {
        triangles.push_back({outer[o], outer[o + 1], inner[i]});
        ++o;
    };
    const auto step_inner = [&] {
        triangles.push_back({inner[i], outer[o], inner[i + 1]});
        ++i;
    };
    // The inner edge counts as having a piece more at each end.
    const int inner_half = inner_edge / 2 + 1;
    for (const int edge : edges) {
        const int outer_half = edge / 2;
        if (outer_half > 0) step_outer();
        for (const int piece : piece_order) {
            if (piece < inner_half) step_inner();
            if (piece < outer_half) step_outer();
        }
        if (inner_edge % 2 == 1) step_inner();
        if (edge % 2 == 1) step_outer();
        for (auto piece = piece_order.rbegin(); piece != piece_order.rend(); ++piece) {
            if (*piece < outer_half) step_outer();
            if (*piece < inner_half) step_inner();
        }
        if (outer_half > 0) step_outer();
    }
}

}  // namespace murk::software
